// Options that several subcommands have.
#pragma once

#include "arguments/command.hpp"
#include "report/console.hpp"
#include "runner/run.hpp"

namespace cts {

void declare_suites(Arguments& arguments, Strings& vendor_folders);
void declare_selection(Arguments& arguments, Selection& selection);
void declare_jvms(Arguments& arguments, JvmRequest& request);
/// The selection, the JVMs and the number of jobs.
void declare_run(Arguments& arguments, RunRequest& request);

/// An observer that shows the run's progress.
RunObserver shown_on(Console& console);
int exit_status_of(const Report& report);

}  // namespace cts
