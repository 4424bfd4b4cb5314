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
                                   jvms)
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

std::string cause_of(const std::exception& error) {
  const std::string_view cause = error.what();
  return printable(cause.starts_with('[') ? cut(cause, "] ").second : cause);
}

// Results are converted one at a time, because as JSON they take several times the memory.
Report parse_report(const std::string& text) {
  using Event = json::parse_event_t;
  std::vector<Result> results;
  std::string first_error;
  bool is_in_results = false;
  const json document = json::parse(text, [&](int depth, Event event, json& value) {
    is_in_results = depth == 1 && event == Event::key ? value == "results" : is_in_results;
    if (!is_in_results || depth != 2 || event != Event::object_end) {
      return true;
    }
    try {
      value.get_to(results.emplace_back());
    } catch (const std::exception& error) {
      if (first_error.empty()) {
        first_error = fmt::format("result {}: {}", results.size(), cause_of(error));
      }
    }
    return false;
  });
  if (!document.is_object() || document.value("version", json()) != json_version) {
    throw InputError("expected \"version\": 1, the only version that this runner reads");
  }
  if (!first_error.empty() || document.at("results") != json::array()) {
    throw InputError(first_error.empty() ? "\"results\" must be a list of objects" : first_error);
  }
  auto report = document.get<Report>();
  report.results = std::move(results);
  return report;
}

}  // namespace

std::string format_json(const Report& report) {
  json document = report;
  document["results"] = json::array();
  const std::string frame = with_version(document);
  const auto [start, end] = cut(frame, R"("results": [])");
  std::string text = fmt::format(R"({}"results": [)", start);
  for (const Result& result : report.results) {
    text += &result == report.results.data() ? "\n  " : ",\n  ";
    text += json(result).dump(-1, ' ', false, json::error_handler_t::replace);
  }
  text.append("\n ]").append(end);
  return text;
}

std::string format_coverage_json(const Coverage& coverage) { return with_version(coverage); }

Report read_json_report(const fs::path& file) {
  const std::string text = read_file(file, largest_report);
  try {
    Report report = parse_report(text);
    report.sort_results();
    for (const Result& result : report.results) {
      static_cast<void>(report.jvm_of(result));
    }
    return report;
  } catch (const std::exception& error) {
    throw InputError(fmt::format("{} is not a report: {}", file.string(), cause_of(error)));
  }
}

}  // namespace cts
