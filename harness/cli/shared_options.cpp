#include "cli/shared_options.hpp"

namespace cts {

void declare_suites(Arguments& arguments, Strings& vendor_folders) {
  arguments.option("--suite", "DIR", vendor_folders, "Add a suite of your own; repeatable");
}

void declare_selection(Arguments& arguments, Selection& selection) {
  arguments.option("GLOB", "...", selection.globs,
                   "Tests, such as 'methods/*' or an area's name; default: all");
  arguments.option("--covers", "NAME", selection.covers,
                   "Only tests that exercise this function or event; repeatable");
}

void declare_jvms(Arguments& arguments, JvmRequest& request) {
  arguments.option("--jvm", "PATH", request.jvms,
                   "A JDK or JRE home, or a launcher; repeatable; default: JAVA_HOME, then PATH");
  arguments.option("--jvm-option", "OPTION", request.options,
                   "Give each JVM an option, as in --jvm-option=-Xint; repeatable");
  arguments.option("--mode", "NAME", request.modes,
                   "A mode, such as interpreted, or a set, such as hotspot; repeatable");
  arguments.option("--mode-file", "FILE", request.mode_files,
                   "Modes of your own, all of which run unless --mode is given; repeatable");
  arguments.option("--launcher", "COMMAND", request.launcher_prefix,
                   "Put a command, such as 'valgrind -q', before each JVM");
  arguments.option("--timeout-factor", "X", request.timeout_factor,
                   "Multiply the 30 s that each JVM may take");
}

void declare_run(Arguments& arguments, RunRequest& request) {
  declare_selection(arguments, request.selection);
  declare_jvms(arguments, request.jvms);
  arguments.option("-j,--jobs", "N", request.jobs, 1,
                   "How many JVMs run at once; default: one a processor");
}

RunObserver shown_on(Console& console) {
  return {[&](const Report&, std::size_t total) { console.start(total); },
          [&](const Report& report, const Result& result) { console.show(report, result); },
          {}};
}

int exit_status_of(const Report& report) {
  if (report.results.empty()) {
    return exit_wrong_usage;
  }
  return report.passes() ? exit_success : exit_failure;
}

}  // namespace cts
