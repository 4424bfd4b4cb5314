// Running a user's program in the current folder, with no input and no time limit.
#pragma once

#include <string>
#include <vector>

#include "filter/program_filter.hpp"
#include "runner/jvm.hpp"

namespace cts {

struct UnattendedRun {
  Ending ending;
  /// An excerpt.
  std::string output;

  [[nodiscard]] bool has_succeeded() const {
    return ending.kind == Ending::Kind::exited && ending.exit_status == 0;
  }
};

UnattendedRun run_unattended(const Strings& command, ProcessPool& pool);

/// As probe_jvms, but a JVM that cannot run is an error.
std::vector<Jvm> probe_working_jvms(const JvmRequest& request, const Suite& suite,
                                    ProcessPool& pool);

/// Writes the trace to the filter's output. `arguments` follow the JVM's options.
UnattendedRun record_on(const Jvm& jvm, const Strings& arguments, const ProgramFilter& filter,
                        const Suite& suite, ProcessPool& pool);

}  // namespace cts
