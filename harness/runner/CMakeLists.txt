cts_add_library(cts_runner)
target_link_libraries(cts_runner PUBLIC cts_process cts_results cts_spec cts_trace
                      PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(cts_runner PRIVATE CTS_VERSION="${PROJECT_VERSION}")
configure_file(modes.toml "${CTS_SUITE_DIR}/modes.toml" COPYONLY)
