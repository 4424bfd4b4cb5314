find_package(nlohmann_json 3.11 REQUIRED)
cts_add_library(cts_json)
target_link_libraries(cts_json PUBLIC cts_coverage cts_results PRIVATE nlohmann_json::nlohmann_json)
