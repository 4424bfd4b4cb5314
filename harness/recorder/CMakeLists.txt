file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cts_add_agent(cts_recorder tools record ${sources})
target_link_libraries(cts_recorder PRIVATE cts_observer)
target_compile_options(cts_recorder PRIVATE -O2)
