cmake_minimum_required(VERSION 3.25)
project(jvmti-cts VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Conformance suite for the JVM Tool Interface")

option(CTS_WERROR "Treat compiler warnings as errors" OFF)
option(CTS_SANITIZE "Build the runner and its tests with ASan and UBSan" OFF)
option(CTS_FUZZ "Build the fuzzer, which needs Clang and CTS_SANITIZE" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# The build tree has the layout of an installed one, so the runner finds the suite in both alike.
set(CTS_SUITE_DIR "${PROJECT_BINARY_DIR}/lib/jvmti-cts")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${CTS_WERROR}>:-Werror>)

include(cmake/Jdk.cmake)
include(cmake/Java.cmake)
include(cmake/Targets.cmake)
include(cmake/Areas.cmake)
enable_testing()

add_subdirectory(harness)
cts_add_areas("${PROJECT_SOURCE_DIR}")
include(cmake/Package.cmake)
