cts_add_library(cts_agent)
target_link_libraries(cts_agent PUBLIC cts_spec cts_bytecode)
# `record` runs this code for every event.
target_compile_options(cts_agent PRIVATE -O2 -ftree-vectorize)
