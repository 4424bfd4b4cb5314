// The options that say what to observe of a user's program.
#pragma once

#include "arguments/command.hpp"
#include "filter/program_filter.hpp"

namespace cts {

void declare_events(Arguments& arguments, ProgramFilter& filter);
/// The classes, methods and threads.
void declare_scope(Arguments& arguments, ProgramFilter& filter);

/// With lists such as "fields,methods" taken apart.
ProgramFilter with_single_events(ProgramFilter filter);

}  // namespace cts
