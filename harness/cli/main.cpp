#include "arguments/command.hpp"
#include "runner/suite.hpp"

int main(int argc, char** argv) { return cts::run_command_line(argc, argv, cts::suite_version()); }
