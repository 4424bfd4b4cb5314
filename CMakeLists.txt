cmake_minimum_required(VERSION 3.25)
project(jvmti-cts VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Conformance suite for the JVM Tool Interface")

option(CTS_SANITIZE "Build the runner and its tests with ASan and UBSan" OFF)
option(CTS_FUZZ "Build the fuzzer, which needs Clang and CTS_SANITIZE" OFF)

# The build tree has the layout of an installed one, so the runner finds the suite in both alike.
set(CTS_SUITE_DIR "${PROJECT_BINARY_DIR}/lib/jvmti-cts")

include(cmake/Settings.cmake)
enable_testing()

add_subdirectory(harness)
cts_add_areas("${PROJECT_SOURCE_DIR}")
include(cmake/Package.cmake)
