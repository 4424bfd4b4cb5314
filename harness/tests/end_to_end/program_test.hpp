#pragma once

#include "tests/end_to_end/end_to_end.hpp"
#include "trace/trace.hpp"

namespace cts {

/// For the commands that take one of the programs in tests/programs.
class ProgramTest : public EndToEnd {
 protected:
  /// `jvmti-cts ARGUMENTS -- java OPTIONS -cp CLASSES PROGRAM`
  Exit observe(Strings arguments, const Strings& main, const Strings& options = {}) {
    append(arguments, {"--", java()});
    append(arguments, options);
    append(arguments, {"-cp", CTS_PROGRAM_CLASSES});
    append(arguments, main);
    return jvmti_cts(arguments);
  }

  [[nodiscard]] Trace trace(const fs::path& name) const {
    return read_trace(TraceReader(path(name)));
  }

  static std::string source(const std::string& program) {
    return source_folder() / "harness/tests/programs" / (program + ".java");
  }

  static std::string fault_agent(const std::string& fault) {
    return std::string(cut(fault_option(fault), "=").second);
  }

  /// A launcher of the JVM with a fault.
  std::string faulty_jvm(const std::string& fault) {
    return write_script(std::to_string(stable_hash(fault)) + "/java",
                        "exec " + shell_command({java(), fault_agent(fault)}) + " \"$@\"");
  }
};

}  // namespace cts
