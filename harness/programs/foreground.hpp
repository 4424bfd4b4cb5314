// Running a user's program with this process's input, output, folder and environment.
#pragma once

#include "process/process_pool.hpp"
#include "support/text.hpp"

namespace cts {

/// The first word is a program's path.
[[noreturn]] void become(const Strings& command);

/// Passes on the signals that ask this process to end, and waits for the program to do so.
Ending run_in_foreground(const Strings& command);

}  // namespace cts
