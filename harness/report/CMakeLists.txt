find_package(pugixml REQUIRED)
cts_add_library(cts_report)
target_link_libraries(cts_report PUBLIC cts_results cts_spec PRIVATE pugixml::pugixml)
