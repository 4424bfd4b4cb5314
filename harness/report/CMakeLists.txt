find_package(pugixml REQUIRED)
cts_add_library(cts_report)
target_link_libraries(cts_report PUBLIC cts_coverage cts_results cts_spec PRIVATE pugixml::pugixml)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.html)
file(READ page.html page)
file(CONFIGURE OUTPUT html_page.hpp @ONLY
     CONTENT "constexpr const char* html_page = R\"page(@page@)page\";\n")
target_include_directories(cts_report SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
