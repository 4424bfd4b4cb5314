find_package(GTest REQUIRED)
add_executable(cts_interposer_test interposer_test.cpp)
target_link_libraries(cts_interposer_test PRIVATE cts_variants GTest::gtest_main)
set_target_properties(cts_interposer_test PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_test(NAME faults.interposer COMMAND cts_interposer_test)

set(checks faults.interposer)
# Runs a campaign on one test, and demands an exit status and a line of output.
function(add_campaign_test name status line)
  add_test(NAME faults.${name} COMMAND sh -c
    [[status=$1 line=$2; shift 2; out=$("$@" 2>&1); [ $? = "$status" ] && echo "$out" | grep -F "$line"]]
    sh ${status} "${line}"
    $<TARGET_FILE:jvmti-cts-faults> run --jvm "${CTS_JDK}" --tests methods/return_values ${ARGN})
  set(checks ${checks} faults.${name} PARENT_SCOPE)
endfunction()

add_campaign_test(catch 0 "1 of 1 fault caught" MethodExit/long-loses-high-bits --idle-tests)
add_campaign_test(survivor 1 "SURVIVED  MethodExit/lost-in-attached-threads (1 test tried)"
                  MethodExit/lost-in-attached-threads)
add_campaign_test(naming_is_no_catch 1 "(no test meets it)" GetClassSignature/signature-misspelt)
add_campaign_test(idle_test 1 "IDLE      methods/return_values" ThreadEnd/dropped --idle-tests)
add_campaign_test(sample 1 "0 of 3 faults caught" PopFrame --sample 3)
add_campaign_test(unknown_fault 2 "no fault matches 'Nonesuch'" Nonesuch)
set_tests_properties(${checks} PROPERTIES LABELS harness)
