#include "tests/end_to_end/end_to_end.hpp"

#include "json/json_report.hpp"
#include "process/orphans.hpp"
#include "process/process_pool.hpp"

namespace cts {
namespace {

constexpr double longest_command_seconds = 500;

}  // namespace

testing::AssertionResult Exit::is(int expected_status, const Strings& phrases) const {
  if (status != expected_status) {
    return testing::AssertionFailure()
           << "the exit status is " << status << ", not " << expected_status << ", after:\n"
           << printable(output);
  }
  return says(output, phrases);
}

EndToEnd::EndToEnd() {
  const fs::path sample = CTS_SAMPLE_SUITE;
  fs::create_directory(path("tmp"));
  fs::create_directory(path("suite"));
  fs::create_directory_symlink(sample / "agents", path("suite/agents"));
  fs::create_directory_symlink(sample / "classes", path("suite/classes"));
  fs::copy(sample / "expected", path("suite/expected"), fs::copy_options::recursive);
}

Exit EndToEnd::execute(const Strings& words) {
  Exit exit = execute_untidy(words);
  EXPECT_EQ(exit.orphans, 0U) << "processes outlive " << shell_command(words);
  EXPECT_TRUE(fs::is_empty(path("tmp"))) << "scratch files outlive " << shell_command(words);
  return exit;
}

Exit EndToEnd::execute_untidy(const Strings& words) {
  const ScratchFolder logs;
  Launch launch{{"/usr/bin/env", "--default-signal", "--unset=CI", "--unset=JAVA_TOOL_OPTIONS",
                 "JAVA_HOME=" + jdk(), "TMPDIR=" + path("tmp").string()},
                path(""),
                logs.path() / "output",
                longest_command_seconds,
                {}};
  append(launch.words, words);
  Exit exit;
  ProcessPool pool(1);
  pool.add([&] { return launch; },
           [&](const Ending& ending) {
             exit = {ending.kind == Ending::Kind::exited ? ending.exit_status : -1,
                     read_file(launch.output), current_children().size()};
           });
  pool.run();
  return exit;
}

Exit EndToEnd::jvmti_cts(const Strings& arguments, const Strings& variables) {
  Strings words = variables;
  words.push_back(program());
  append(words, arguments);
  return execute(words);
}

Exit EndToEnd::run_sample(const Strings& arguments, const Strings& variables) {
  Strings all{"run", "--suite", "suite"};
  append(all, arguments);
  return jvmti_cts(all, variables);
}

std::string EndToEnd::write_script(const fs::path& name, const std::string& commands) {
  const fs::path script = write(name, "#!/bin/sh\n" + commands + '\n');
  fs::permissions(script, fs::perms::owner_exec, fs::perm_options::add);
  return script;
}

Report EndToEnd::read_report(const fs::path& name) const { return read_json_report(path(name)); }

std::string EndToEnd::program() { return CTS_PROGRAM; }
std::string EndToEnd::jdk() { return CTS_JDK; }
std::string EndToEnd::java() { return jdk() + "/bin/java"; }
fs::path EndToEnd::source_folder() { return CTS_SOURCE_DIR; }

fs::path EndToEnd::suite_folder() {
  return fs::path(program()).parent_path().parent_path() / "lib/jvmti-cts";
}

std::string EndToEnd::fault_option(const std::string& fault) {
  return "--jvm-option=-agentpath:" + (suite_folder() / "tools/faults.so").string() + "=" + fault;
}

}  // namespace cts
