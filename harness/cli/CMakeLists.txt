# A subcommand is a source file here that holds a CommandRegistration.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(jvmti-cts ${sources})
target_link_libraries(jvmti-cts PRIVATE cts_arguments cts_authoring cts_json cts_programs cts_report cts_runner)
set_target_properties(jvmti-cts PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(jvmti-cts cts_probe cts_probe_classes)
