cts_add_classes(cts_java cts "${CMAKE_CURRENT_SOURCE_DIR}")

file(REAL_PATH "${CTS_ASM_JAR}" asm_jar)
configure_file("${asm_jar}" "${CTS_SUITE_DIR}/tools/asm.jar" COPYONLY)
