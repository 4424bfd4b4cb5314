cts_add_library(cts_testing)
target_link_libraries(cts_testing PUBLIC cts_agent)
# Nothing in an area refers to the entry points, so the linker must be told to keep them.
target_link_options(cts_testing INTERFACE LINKER:--undefined=Agent_OnLoad)
