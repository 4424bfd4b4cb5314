# Builds a vendor's own native-tests, java-tests and expected into a suite in the build folder.

set(CTS_SUITE_DIR "${PROJECT_BINARY_DIR}")
include("${CMAKE_CURRENT_LIST_DIR}/Settings.cmake")

foreach(part ${CTS_AGENT_PARTS})
  add_subdirectory("${CTS_HARNESS_DIR}/${part}" "harness/${part}" EXCLUDE_FROM_ALL)
endforeach()
cts_add_areas("${PROJECT_SOURCE_DIR}")
