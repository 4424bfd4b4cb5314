cts_add_library(cts_authoring)
target_link_libraries(cts_authoring PUBLIC cts_filter cts_runner)

list(TRANSFORM CTS_AGENT_PARTS PREPEND harness/ OUTPUT_VARIABLE agent_folders)
cts_ship_sources("${PROJECT_SOURCE_DIR}" cmake ${agent_folders} harness/authoring/templates)
foreach(header jni.h jvmti.h linux/jni_md.h)
  cmake_path(GET header FILENAME name)
  configure_file("${CTS_JDK}/include/${header}" "${CTS_SUITE_DIR}/sources/include/${name}" COPYONLY)
endforeach()
