cts_add_library(cts_recording)
target_link_libraries(cts_recording PUBLIC cts_observer)
target_compile_options(cts_recording PRIVATE -O2)

file(GLOB sources CONFIGURE_DEPENDS agent/*.cpp)
cts_add_agent(cts_recorder tools record ${sources})
target_link_libraries(cts_recorder PRIVATE cts_recording)
target_compile_options(cts_recorder PRIVATE -O2)
