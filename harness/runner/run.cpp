#include "runner/run.hpp"

#include <chrono>
#include <deque>
#include <memory>
#include <set>
#include <utility>

#include "runner/problem_list.hpp"

namespace cts {
namespace {

class Run {
 public:
  Run(const Suite& suite, const RunRequest& request, const RunObserver& observer)
      : suite_(suite),
        request_(request),
        observer_(observer),
        tests_(select_tests(suite, request.selection)),
        judge_(read_known_deviations(), read_baseline()),
        pool_(request.jobs) {}

  Report run() {
    const auto start = std::chrono::steady_clock::now();
    report_.is_whole_suite = request_.selection.globs.empty() && request_.selection.covers.empty();
    leave_out_problems();
    jvms_ = probe_jvms(request_.jvms, suite_, pool_);
    for (const Jvm& jvm : jvms_) {
      report_.jvms.push_back(jvm.info);
    }
    record_settings();
    std::erase_if(tests_, [&](const Test* test) { return !request_.shard.contains(test->name); });
    const std::size_t total = tests_.size() * jvms_.size();
    if (!pool_.was_interrupted()) {
      if (observer_.on_start) {
        observer_.on_start(report_, total);
      }
      run_cases();
    }
    report_.is_complete = report_.results.size() == total && !pool_.was_interrupted();
    report_.sort_results();
    report_.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return std::move(report_);
  }

 private:
  struct Case {
    const Test& test;
    const Jvm& jvm;
    Attempts attempts;
  };

  void note_if_missing(const std::string& test, const std::string& origin) {
    if (suite_.find(test) == nullptr) {
      report_.notes.push_back(printable(fmt::format("{}: no test is named {}", origin, test)));
    }
  }

  RecordedResults with_missing_noted(RecordedResults entries) {
    for (const RecordedResult& entry : entries) {
      for (const std::string& test : entry.tests) {
        note_if_missing(test, entry.origin);
      }
    }
    return entries;
  }

  RecordedResults read_known_deviations() {
    std::set<std::string> areas;
    RecordedResults entries;
    for (const Test* test : tests_) {
      const std::string area(cut(test->name, "/").first);
      if (!request_.is_strict && areas.insert(area).second) {
        append(entries, suite_.known_deviations_of(area));
      }
    }
    return with_missing_noted(entries);
  }

  RecordedResults read_baseline() {
    if (request_.baseline.empty()) {
      return {};
    }
    RecordedResults entries = with_missing_noted(cts::read_baseline(request_.baseline));
    report_.settings["baseline"] =
        fmt::format("{:08x}", stable_hash(format_recorded_results(entries)));
    return entries;
  }

  void leave_out_problems() {
    for (const std::string& file : request_.problem_lists) {
      for (const Problem& problem : read_problem_list(file, report_.machine.at("processor"))) {
        note_if_missing(problem.test, problem.origin);
        if (problem.applies && std::erase(tests_, suite_.find(problem.test)) > 0) {
          report_.notes.push_back(fmt::format("{}: {} did not run", problem.origin, problem.test));
          report_.is_whole_suite = false;
        }
      }
    }
    if (tests_.empty()) {
      throw InputError("the problem list leaves no test to run");
    }
  }

  // Paths are left out, because they differ between the machines of one run.
  void record_settings() {
    std::string names;
    for (const Test* test : tests_) {
      names += test->name + '\n';
    }
    Strings builds;
    for (const JvmInfo& jvm : report_.jvms) {
      builds.push_back(fmt::format("{} [{} {} {}]", jvm.title(), jvm.property("java.vm.version"),
                                   jvm.property("os.arch"), shell_command(jvm.options)));
    }
    report_.settings.insert(
        {{"suite", report_.suite_version},
         {"tests", fmt::format("{} ({:08x})", tests_.size(), stable_hash(names))},
         {"jvms", join(builds, "; ")},
         {"strict", request_.is_strict ? "yes" : "no"},
         {"repeat", std::to_string(request_.retry_policy.repeat)},
         {"retries", std::to_string(request_.retry_policy.retries)},
         {"run-id", request_.run_id}});
    report_.shard = request_.shard.index;
    report_.shard_count = request_.shard.count;
  }

  void run_cases() {
    for (const Jvm& jvm : jvms_) {
      for (const Test* test : tests_) {
        if (is_stopped_) {
          return;
        }
        if (std::optional<Result> result = outcome_without_launch(*test, jvm)) {
          judge_.judge(*result, jvm.info);
          add_result(std::move(*result));
          continue;
        }
        cases_.push_back({*test, jvm, Attempts(request_.retry_policy)});
        for (int i = 0; i < request_.retry_policy.repeat; ++i) {
          queue(cases_.back());
        }
      }
    }
    pool_.run();
  }

  void queue(Case& each) {
    const auto workspace = std::make_shared<std::optional<Workspace>>();
    const auto prepare = [&each, workspace] {
      Strings words = each.jvm.command;
      append(words, each.test.arguments(workspace->emplace().trace_file()));
      return (*workspace)->launch(words, each.jvm.timeout_seconds);
    };
    pool_.add(prepare, [this, &each, workspace](const Ending& ending) {
      if (!*workspace) {
        add_attempt(each, error_outcome(each.test, each.jvm, ending.description));
        return;
      }
      Result result = outcome_of(each.test, each.jvm, **workspace, ending, observer_.on_trace);
      if (request_.keeps_passes ||
          (result.outcome != Status::pass && result.outcome != Status::unsupported)) {
        keep(**workspace, each);
      }
      add_attempt(each, std::move(result));
    });
  }

  void keep(const Workspace& workspace, const Case& each) {
    if (request_.keep_folder.empty()) {
      return;
    }
    fs::path folder = fs::path(request_.keep_folder) / each.test.name;
    if (jvms_.size() > 1) {
      folder /= fmt::format("{}-{}", &each.jvm - jvms_.data() + 1, each.jvm.info.mode);
    }
    std::error_code error;
    fs::create_directories(folder, error);
    fs::copy(workspace.path(), folder,
             fs::copy_options::recursive | fs::copy_options::overwrite_existing, error);
    if (error) {
      report_.notes.push_back(fmt::format("cannot write {}: {}", folder.string(), error.message()));
    }
  }

  void add_attempt(Case& each, Result result) {
    judge_.judge(result, each.jvm.info);
    each.attempts.add(std::move(result));
    if (each.attempts.wants_retry()) {
      queue(each);
    } else if (each.attempts.is_done()) {
      const Attempts all = std::exchange(each.attempts, Attempts({}));
      add_result(all.combined(judge_, each.jvm.info));
    }
  }

  void add_result(Result result) {
    if (result.fails_run && request_.fails_fast) {
      is_stopped_ = true;
      pool_.cancel();
    }
    report_.results.push_back(std::move(result));
    if (observer_.on_result) {
      observer_.on_result(report_, report_.results.back());
    }
  }

  const Suite& suite_;
  const RunRequest& request_;
  const RunObserver& observer_;
  Report report_ = new_report();
  Tests tests_;
  Judge judge_;
  std::vector<Jvm> jvms_;
  std::deque<Case> cases_;
  ProcessPool pool_;
  bool is_stopped_ = false;
};

}  // namespace

Report run_suite(const Suite& suite, const RunRequest& request, const RunObserver& observer) {
  return Run(suite, request, observer).run();
}

}  // namespace cts
