find_package(fmt REQUIRED GLOBAL)
find_package(Boost 1.81 REQUIRED CONFIG)
cts_add_library(cts_support)
target_link_libraries(cts_support PUBLIC fmt::fmt PRIVATE Boost::headers)
