# A small suite, apart from the real one, for the end-to-end tests to run.
set(library_classes "${CTS_SUITE_DIR}/classes/cts")
set(CTS_SUITE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

cts_add_agent(cts_sample agents sample sample.cpp)
target_link_libraries(cts_sample PRIVATE cts_testing)
cts_add_classes(cts_sample_classes sample "${CMAKE_CURRENT_SOURCE_DIR}/java"
                CLASS_PATH "${library_classes}" DEPENDS cts_java)
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/expected" "${CTS_SUITE_DIR}/expected" SYMBOLIC)
