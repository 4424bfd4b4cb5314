# The yardsticks of scripts/benchmark. They are not part of the suite.
set(CTS_SUITE_DIR "${PROJECT_BINARY_DIR}/benchmark")

cts_add_agent(cts_empty_callbacks . empty_callbacks empty_callbacks.cpp)
target_include_directories(cts_empty_callbacks SYSTEM PRIVATE ${CTS_JNI_INCLUDE_DIRS})
cts_add_classes(cts_benchmark_classes programs "${CMAKE_CURRENT_SOURCE_DIR}/java")
set_target_properties(cts_empty_callbacks cts_benchmark_classes PROPERTIES EXCLUDE_FROM_ALL ON)
