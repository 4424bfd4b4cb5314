# The kinds of C++ target that the project has. Each is a unity build of its folder's sources:
# parsing the headers once a folder is what keeps the build and the linter quick.

set(CTS_HARNESS_DIR "${CMAKE_CURRENT_LIST_DIR}/../harness")
cmake_path(NORMAL_PATH CTS_HARNESS_DIR)
# The folders of the harness that a test is built from.
set(CTS_AGENT_PARTS agent bytecode filter java observer recorder spec testing)

# A static library of the current folder's sources.
function(cts_add_library target)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(${target} STATIC ${sources})
  target_include_directories(${target} PUBLIC "${CTS_HARNESS_DIR}")
  target_compile_options(${target} PRIVATE -O1)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# A library that a JVM loads, written to <suite>/<folder>/<name>.so. It exports its entry points
# only and carries its own C++ runtime, so it cannot clash with the JVM's.
function(cts_add_agent target folder name)
  add_library(${target} MODULE ${ARGN})
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc
                      LINKER:--exclude-libs,libstdc++.a LINKER:--no-undefined LINKER:--gc-sections)
  set_target_properties(${target} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${CTS_SUITE_DIR}/${folder}"
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()
