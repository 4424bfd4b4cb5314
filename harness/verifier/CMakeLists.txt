file(GLOB sources CONFIGURE_DEPENDS *.cpp)
cts_add_agent(cts_verifier tools verify ${sources})
target_link_libraries(cts_verifier PRIVATE cts_observer)
target_compile_options(cts_verifier PRIVATE -O1)
