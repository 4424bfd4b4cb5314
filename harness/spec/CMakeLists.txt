cts_add_library(cts_spec)
target_include_directories(cts_spec SYSTEM PUBLIC ${CTS_JNI_INCLUDE_DIRS})
# Optimizing the tables' initializers takes far longer than running them.
target_compile_options(cts_spec PRIVATE -O0)
