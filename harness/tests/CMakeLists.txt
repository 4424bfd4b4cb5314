find_package(GTest REQUIRED)
include(GoogleTest)

add_subdirectory(programs)
add_subdirectory(sample)

# A GoogleTest program of a folder's sources, whose tests CTest runs under the label `harness`.
function(cts_add_test_program folder)
  set(target cts_${folder}_tests)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${target} ${sources})
  target_link_libraries(${target} PRIVATE cts_json cts_report cts_runner GTest::gtest_main ${ARGN})
  target_compile_definitions(${target} PRIVATE CTS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  gtest_discover_tests(${target} TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST
                       DISCOVERY_TIMEOUT 60 PROPERTIES LABELS harness TIMEOUT 600)
endfunction()

find_library(CTS_RAPIDCHECK rapidcheck REQUIRED)
cts_add_test_program(unit cts_bytecode cts_programs "${CTS_RAPIDCHECK}")

cts_add_test_program(end_to_end)
target_compile_definitions(cts_end_to_end_tests PRIVATE
  CTS_PROGRAM="$<TARGET_FILE:jvmti-cts>" CTS_JDK="${CTS_JDK}"
  CTS_PROGRAM_CLASSES="${CMAKE_CURRENT_BINARY_DIR}/programs/classes/programs"
  CTS_SAMPLE_SUITE="${CMAKE_CURRENT_BINARY_DIR}/sample")
add_dependencies(cts_end_to_end_tests jvmti-cts cts_sample cts_sample_classes cts_faults
                 cts_program_classes cts_recorder cts_verifier area_methods)

add_custom_target(harness_tests)
add_dependencies(harness_tests cts_unit_tests cts_end_to_end_tests)

if(CTS_FUZZ)
  add_executable(cts_fuzz fuzz/fuzz.cpp)
  target_link_libraries(cts_fuzz PRIVATE cts_json cts_report cts_runner)
  target_link_options(cts_fuzz PRIVATE -fsanitize=fuzzer)
endif()

file(GENERATE OUTPUT suite_tests.cmake INPUT suite_tests.cmake.in)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES
             "${CMAKE_CURRENT_BINARY_DIR}/suite_tests.cmake")
