find_package(fmt REQUIRED GLOBAL)
find_package(Boost 1.81 REQUIRED CONFIG)
cts_add_library(cts_support)
target_link_libraries(cts_support PUBLIC fmt::fmt PRIVATE Boost::headers)

# The flags reach all that links this library: each part of the runner, and nothing that a JVM loads.
if(CTS_SANITIZE)
  set(sanitizers -fsanitize=address,undefined$<$<BOOL:${CTS_FUZZ}>:,fuzzer-no-link>)
  target_compile_options(cts_support PUBLIC ${sanitizers} -fno-sanitize-recover=all -O0 -g1)
  target_compile_definitions(cts_support PUBLIC _GLIBCXX_ASSERTIONS)
  target_link_options(cts_support PUBLIC ${sanitizers})
endif()
