# An object library, because nothing refers to the files that register variants.
file(GLOB core CONFIGURE_DEPENDS *.cpp interposer/*.cpp vocabulary/*.cpp)
file(GLOB definitions CONFIGURE_DEPENDS generated/*.cpp lawful/*.cpp narrow/*.cpp)
add_library(cts_variants OBJECT ${core} ${definitions})
target_link_libraries(cts_variants PUBLIC cts_spec)
set_target_properties(cts_variants PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${core} PROPERTIES UNITY_GROUP core)
set_source_files_properties(${definitions} PROPERTIES UNITY_GROUP definitions)
# Optimizing so many small functions would take minutes and save milliseconds.
target_compile_options(cts_variants PRIVATE -O0)

cts_add_agent(cts_faults tools faults agent/on_load.cpp)
target_link_libraries(cts_faults PRIVATE cts_variants)

file(GLOB campaign CONFIGURE_DEPENDS campaign/*.cpp)
add_executable(jvmti-cts-faults ${campaign})
target_link_libraries(jvmti-cts-faults PRIVATE cts_variants cts_arguments cts_runner)
set_target_properties(jvmti-cts-faults PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(jvmti-cts-faults cts_faults cts_probe cts_probe_classes)
# A link, so that a new row needs no build.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/faults")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/unobservable.txt"
     "${PROJECT_BINARY_DIR}/faults/unobservable.txt" SYMBOLIC)

add_subdirectory(tests)
