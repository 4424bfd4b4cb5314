cts_add_library(cts_filter)
target_link_libraries(cts_filter PUBLIC cts_spec)
