// What a run found, as every kind of report shows it.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "results/status.hpp"
#include "support/text.hpp"

namespace cts {

constexpr std::string_view default_mode = "default";

/// A JVM in one mode.
struct JvmInfo {
  /// The path that the user gave.
  std::string jvm;
  std::string mode{default_mode};
  Strings options;
  std::map<std::string, std::string> properties;
  /// Such as "17.0.0"; empty if the JVM did not tell.
  std::string jvmti_version;
  /// The JDK release whose specification applies.
  int release = 0;
  /// The potential capabilities in the OnLoad phase.
  Strings capabilities;

  /// Empty if the JVM did not tell.
  [[nodiscard]] std::string property(const std::string& name) const;
  /// Such as "OpenJDK 64-Bit Server VM 17.0.3, interpreted".
  [[nodiscard]] std::string title() const;
};

/// Why a deviation is one, in the words of whoever recorded it.
struct Citation {
  std::string clause;
  std::string spec;
  std::string bug;
  std::string reason;

  auto operator<=>(const Citation&) const = default;
};

/// Against the baseline.
enum class Change : std::uint8_t { none, improved, regressed };

struct Result {
  std::string test;
  std::string jvm;
  std::string mode{default_mode};
  std::string rule;
  Strings spec;
  bool is_recommended = false;

  /// What happened, before the test's level and the recorded results are taken into account.
  Status outcome = Status::error;
  Status status = Status::error;
  Change change = Change::none;
  bool fails_run = false;
  Citation citation;
  std::string message;
  std::string diff;
  std::string diff_in_context;
  double seconds = 0;
  int attempts = 1;

  std::string command;
  /// The @met records.
  Strings met;
  /// Excerpts, kept only where something went wrong.
  std::string output;
  std::string trace;
  std::string error_log;

  [[nodiscard]] std::string area() const { return std::string(cut(test, "/").first); }
};

struct Report {
  std::string suite_version;
  std::string started;
  double seconds = 0;
  std::map<std::string, std::string> machine;
  /// Variables such as JAVA_TOOL_OPTIONS, through which the JVMs inherit options.
  std::map<std::string, std::string> environment;
  /// What must be equal in the shards of one run.
  std::map<std::string, std::string> settings;
  int shard = 1;
  int shard_count = 1;
  /// False if the run was interrupted or stopped at a failure.
  bool is_complete = true;
  /// False if globs, --covers or a problem list left tests out.
  bool is_whole_suite = true;
  Strings notes;
  std::vector<JvmInfo> jvms;
  std::vector<Result> results;

  [[nodiscard]] const JvmInfo& jvm_of(const Result& result) const;
  /// The JVM's title, with its path where another has the same title.
  [[nodiscard]] std::string label_of(const JvmInfo& jvm) const;
  [[nodiscard]] std::vector<const Result*> results_on(const JvmInfo& jvm) const;
  [[nodiscard]] bool passes() const;
  /// By test, then in the order of the JVMs.
  void sort_results();
};

std::string specification_link(std::string_view anchor);
/// The address of a bug such as "JDK-8193369", or of one that is an address; otherwise empty.
std::string bug_link(const std::string& bug);

}  // namespace cts
