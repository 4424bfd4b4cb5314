cts_add_agent(cts_probe tools probe probe.cpp)
target_link_libraries(cts_probe PRIVATE cts_spec)
cts_add_classes(cts_probe_classes ../tools/probe "${CMAKE_CURRENT_SOURCE_DIR}/java")
