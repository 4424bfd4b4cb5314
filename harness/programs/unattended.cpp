#include "programs/unattended.hpp"

#include <limits>

#include "programs/java_command.hpp"
#include "runner/workspace.hpp"
#include "support/input_error.hpp"

namespace cts {

UnattendedRun run_unattended(const Strings& command, ProcessPool& pool) {
  const Workspace workspace;
  Launch launch = workspace.launch(command, std::numeric_limits<double>::infinity());
  launch.folder = fs::current_path();
  launch.limits.clear();
  UnattendedRun run;
  pool.add([&] { return launch; }, [&](const Ending& ending) { run.ending = ending; });
  pool.run();
  if (pool.was_interrupted()) {
    throw InputError("interrupted");
  }
  run.output = workspace.output();
  return run;
}

std::vector<Jvm> probe_working_jvms(const JvmRequest& request, const Suite& suite,
                                    ProcessPool& pool) {
  std::vector<Jvm> jvms = probe_jvms(request, suite, pool);
  for (const Jvm& jvm : jvms) {
    if (jvm.obstacle) {
      throw InputError(
          fmt::format("{}: {}\n{}", jvm.info.jvm, jvm.obstacle->message, jvm.obstacle->output));
    }
  }
  return jvms;
}

UnattendedRun record_on(const Jvm& jvm, const Strings& arguments, const ProgramFilter& filter,
                        const Suite& suite, ProcessPool& pool) {
  Strings command = jvm.command;
  command.push_back(agent_option(suite, "record", filter));
  append(command, arguments);
  fs::remove(filter.output);
  UnattendedRun run = run_unattended(command, pool);
  if (!fs::exists(filter.output)) {
    throw InputError(fmt::format("{} {} and recorded nothing:\n{}", jvm.info.title(),
                                 run.ending.description, run.output));
  }
  return run;
}

}  // namespace cts
