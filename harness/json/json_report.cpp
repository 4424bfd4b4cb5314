#include "json/json_report.hpp"

#include <nlohmann/json.hpp>

#include "support/input_error.hpp"

namespace cts {

using nlohmann::json;

void to_json(json& value, Status status) { value = name_of(status); }

void from_json(const json& value, Status& status) {
  const std::optional<Status> named = status_named(value.get<std::string>());
  if (!named) {
    throw InputError(fmt::format("{} is not a status", value.dump()));
  }
  status = *named;
}

// NOLINTBEGIN(*-avoid-c-arrays)
NLOHMANN_JSON_SERIALIZE_ENUM(Change, {{Change::none, "none"},
                                      {Change::improved, "improved"},
                                      {Change::regressed, "regressed"}})
// NOLINTEND(*-avoid-c-arrays)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Citation, clause, spec, bug, reason)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(JvmInfo, jvm, mode, options, properties, jvmti_version, release,
                                   capabilities)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Result, test, jvm, mode, rule, spec, is_recommended, outcome,
                                   status, change, fails_run, citation, message, diff,
                                   diff_in_context, seconds, attempts, command, met, output, trace,
                                   error_log)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Report, suite_version, started, seconds, machine, environment,
                                   settings, shard, shard_count, is_complete, is_whole_suite, notes,
                                   jvms, results)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CoverageItem, name, error, is_required, since, tests, reason)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CoverageFigure, name, met, total)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Coverage, figures, functions, events, capabilities, pairs)

namespace {

constexpr int json_version = 1;
constexpr std::size_t largest_report = 512 * mebibyte;

std::string with_version(json document) {
  document["version"] = json_version;
  return document.dump(1, ' ', false, json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string format_json(const Report& report) { return with_version(report); }

std::string format_coverage_json(const Coverage& coverage) { return with_version(coverage); }

Report read_json_report(const fs::path& file) {
  const std::string text = read_file(file, largest_report);
  try {
    const json document = json::parse(text);
    if (!document.is_object() || document.value("version", 0) != json_version) {
      throw InputError("expected \"version\": 1, the only version that this runner reads");
    }
    auto report = document.get<Report>();
    report.sort_results();
    for (const Result& result : report.results) {
      static_cast<void>(report.jvm_of(result));
    }
    return report;
  } catch (const std::exception& error) {
    const std::string_view cause = error.what();
    throw InputError(
        fmt::format("{} is not a report: {}", file.string(),
                    printable(cause.starts_with('[') ? cut(cause, "] ").second : cause)));
  }
}

}  // namespace cts
