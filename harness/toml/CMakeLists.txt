find_package(tomlplusplus REQUIRED)
cts_add_library(cts_toml)
target_link_libraries(cts_toml PUBLIC cts_support PRIVATE tomlplusplus::tomlplusplus)
