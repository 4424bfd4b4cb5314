# Ordinary Java programs for the tests of record, verify and diff.
set(CTS_SUITE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
cts_add_classes(cts_program_classes programs "${CMAKE_CURRENT_SOURCE_DIR}")
