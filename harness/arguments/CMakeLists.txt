find_package(CLI11 REQUIRED)
cts_add_library(cts_arguments)
target_link_libraries(cts_arguments PRIVATE cts_support CLI11::CLI11)
# Optimizing the parser takes far longer than running it.
target_compile_options(cts_arguments PRIVATE -O0)
