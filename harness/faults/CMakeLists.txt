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
