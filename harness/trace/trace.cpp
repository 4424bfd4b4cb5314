#include "trace/trace.hpp"

#include <set>

namespace cts {
namespace {

constexpr std::size_t widest_covers_record = 100;

std::string format_covers(const Strings& names, std::string_view line_end) {
  Strings records;
  for (const std::string& name : names) {
    if (records.empty() || records.back().size() + name.size() >= widest_covers_record) {
      records.emplace_back("@covers");
    }
    records.back() += " " + name;
  }
  return records.empty() ? "" : join(records, line_end).append(line_end);
}

}  // namespace

Strings Trace::values_of(std::string_view record_name) const {
  Strings values;
  for (const std::string& record : records) {
    if (const auto [name, value] = cut(record, " "); name == record_name) {
      values.emplace_back(value);
    }
  }
  return values;
}

bool Trace::has(std::string_view record_name) const { return !values_of(record_name).empty(); }

Trace read_trace(TraceReader reader) {
  Trace trace;
  while (reader.next()) {
    if (reader.kind() == TraceReader::Kind::record) {
      trace.records.emplace_back(reader.text());
    } else if (reader.kind() == TraceReader::Kind::line) {
      for (const std::string& section : reader.sections()) {
        trace.sections[section].emplace_back(reader.text());
      }
    }
  }
  return trace;
}

std::string format_as_expected(const Trace& trace, const Strings& covers) {
  std::string text = fmt::format("{}\n{}", trace_format_line, format_covers(covers, "\n"));
  std::set<std::string> written;
  for (const auto& [name, lines] : trace.sections) {
    if (written.contains(name)) {
      continue;
    }
    text += '\n';
    for (const auto& [other_name, other_lines] : trace.sections) {
      if (other_lines == lines) {
        text += other_name + '\n';
        written.insert(other_name);
      }
    }
    text += fmt::format("  {}\n", join(lines, "\n  "));
  }
  return text;
}

Strings covered_names(const Strings& met) {
  std::set<std::string> names;
  for (const std::string& record : met) {
    const Strings words = split(record, " ");
    if (words.size() > 1 && words[0] != "capability") {
      names.insert(words[1]);
    }
  }
  return {names.begin(), names.end()};
}

Strings read_covers(const fs::path& file) {
  Strings names;
  for (TraceReader reader(file); reader.next();) {
    if (reader.kind() == TraceReader::Kind::record && reader.text().starts_with("covers ")) {
      append(names, split(cut(reader.text(), " ").second, " \t"));
    }
  }
  return names;
}

std::string with_covers(std::string_view text, const Strings& names) {
  std::string result;
  bool is_placed = false;
  while (!text.empty()) {
    const auto [line, rest] = cut(text, "\n");
    if (!line.starts_with("@covers")) {
      result.append(line) += '\n';
    }
    if (!is_placed && trim(without_byte_order_mark(line)) == trace_format_line) {
      result += format_covers(names, line.ends_with('\r') ? "\r\n" : "\n");
      is_placed = true;
    }
    text = rest;
  }
  return result;
}

}  // namespace cts
