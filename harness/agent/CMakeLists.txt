cts_add_library(cts_agent)
target_link_libraries(cts_agent PUBLIC cts_spec)
