#include "cli/filter_options.hpp"
#include "cli/shared_options.hpp"
#include "programs/divergence_report.hpp"
#include "programs/source_program.hpp"
#include "programs/unattended.hpp"

namespace cts {
namespace {

class DiffCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.option("WHAT", "...", words_,
                     "Two traces; or, with two JVMs or modes, a .java file and its arguments, or "
                     "after -- the arguments of java");
    arguments.require("WHAT");
    declare_jvms(arguments, request_);
    declare_events(arguments, filter_);
    declare_scope(arguments, filter_);
    arguments.option("--source-path", "DIR", source_path_,
                     "Where to look for sources, besides the current folder; repeatable");
    arguments.option("--threads-shown", "N", threads_shown_, 1,
                     "How many threads' divergences are shown; default: 50");
    arguments.option("--keep", "DIR", keep_folder_, "Keep the traces as 1.trace and 2.trace");
    arguments.example("jvmti-cts diff --jvm /opt/jdk-8 --jvm /opt/jdk-11 Counter.java");
  }

  int run() override {
    source_path_.emplace_back(".");
    if (!request_.jvms.empty() || !request_.modes.empty() || !request_.mode_files.empty()) {
      return run_and_compare();
    }
    if (words_.size() != 2 || words_.front().ends_with(".java")) {
      throw InputError("give two traces, or a program with two JVMs (--jvm) or modes (--mode)");
    }
    return show(compare_traces({words_[0], words_[1]}, threads_shown_), {words_[0], words_[1]});
  }

 private:
  int run_and_compare() {
    const Suite suite;
    ProcessPool pool(2);
    const std::vector<Jvm> jvms = probe_working_jvms(request_, suite, pool);
    if (jvms.size() != 2) {
      throw InputError(fmt::format(
          "two JVMs, or one in two modes, can be compared, but the options give {}", jvms.size()));
    }
    const ScratchFolder scratch;
    const fs::path folder = keep_folder_.empty() ? scratch.path() : fs::absolute(keep_folder_);
    fs::create_directories(folder);
    const Both<fs::path> traces{folder / "1.trace", folder / "2.trace"};

    if (words_.front() == "java" && words_.size() > 1) {
      words_.erase(words_.begin());
    }
    std::optional<SourceProgram> source;
    if (const fs::path file = words_.front(); file.extension() == ".java") {
      const int release = std::min(jvms[0].info.release, jvms[1].info.release);
      words_ = source.emplace(file, jvms, std::vector{release}, pool)
                   .arguments({words_.begin() + 1, words_.end()});
      source_path_.insert(source_path_.begin(), fs::absolute(file).parent_path());
    }

    // One after the other, since both runs may write the same files.
    Both<UnattendedRun> runs;
    Both<std::string> labels;
    for (std::size_t side = 0; side < runs.size(); ++side) {
      filter_.output = traces.at(side);
      runs.at(side) = record_on(jvms[side], words_, with_single_events(filter_), suite, pool);
      labels.at(side) =
          fmt::format("{} ({})", jvms[side].info.title(), runs.at(side).ending.description);
    }
    const TraceComparison comparison = compare_traces(traces, threads_shown_);
    for (std::size_t side = 0; side < runs.size(); ++side) {
      if (comparison.line_counts.at(side) == 0 && !runs.at(side).has_succeeded()) {
        throw InputError(fmt::format("no event on {}:\n{}", labels.at(side), runs.at(side).output));
      }
    }
    const int status = show(comparison, labels);
    if (runs[0].ending.description != runs[1].ending.description) {
      fmt::print("The two runs ended differently.\n");
      return exit_failure;
    }
    return status;
  }

  [[nodiscard]] int show(const TraceComparison& comparison, const Both<std::string>& labels) const {
    if (comparison.line_counts[0] + comparison.line_counts[1] == 0) {
      throw InputError("neither trace has an event");
    }
    const Palette palette = Palette::for_standard_output();
    for (std::size_t side = 0; side < labels.size(); ++side) {
      const std::string heading =
          fmt::format("{} {}: {}{}", side == 0 ? "---" : "+++", printable(labels.at(side)),
                      counted(comparison.line_counts.at(side), "event"),
                      comparison.is_cut_off.at(side) ? ", cut off before the VM's end" : "");
      fmt::print("{}\n", palette.paint(heading, side == 0 ? Colour::red : Colour::green));
    }
    const std::vector<fs::path> folders(source_path_.begin(), source_path_.end());
    for (const Divergence& divergence : comparison.divergences) {
      fmt::print("\n{}", format_divergence(divergence, comparison.facts, folders, palette));
    }
    const std::size_t count = comparison.differing_sections;
    if (count == 0) {
      fmt::print("\nThe events are the same.\n");
      return comparison.is_cut_off[0] == comparison.is_cut_off[1] ? exit_success : exit_failure;
    }
    fmt::print("\nThe events differ in {}{}.\n", counted(count, "thread"),
               count > comparison.divergences.size() ? "; --threads-shown shows more" : "");
    return exit_failure;
  }

  Strings words_;
  JvmRequest request_;
  ProgramFilter filter_;
  Strings source_path_;
  std::string keep_folder_;
  int threads_shown_ = 50;
};

const CommandRegistration<DiffCommand> diff_command(
    "diff", "Show where two traces part, or one program's events on two JVMs or modes");

}  // namespace
}  // namespace cts
