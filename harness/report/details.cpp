#include "report/details.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>

namespace cts {
namespace {

constexpr std::size_t brief_diff_lines = 40;
constexpr std::size_t brief_log_lines = 12;

std::string first_lines(const std::string& text, std::size_t count, Length length) {
  Strings lines = split(printable(text), "\n");
  if (length == Length::brief && lines.size() > count) {
    const std::size_t rest = lines.size() - count;
    lines.resize(count);
    lines.push_back(fmt::format("... {} in the JSON report", counted(rest, "more line")));
  }
  return join(lines, "\n");
}

}  // namespace

Palette Palette::for_standard_output() {
  Palette palette;
  palette.is_on_ = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
  return palette;
}

std::string Palette::paint(std::string_view text, Colour colour) const {
  return is_on_ && colour != Colour::plain
             ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text)
             : std::string(text);
}

std::string Palette::paint_diff(std::string_view diff) const {
  Strings lines = split(diff, "\n");
  for (std::string& line : lines) {
    const Colour other = line.starts_with(' ') ? Colour::plain : Colour::bold;
    const Colour unless_missing = line.starts_with('+') ? Colour::green : other;
    line = paint(line, line.starts_with('-') ? Colour::red : unless_missing);
  }
  return join(lines, "\n");
}

std::string format_details(const Result& result, Length length, Palette palette) {
  std::string text;
  const auto add_line = [&](std::string_view label, const std::string& value) {
    text += value.empty()
                ? ""
                : fmt::format("  {:8} {}\n", label, printable(join(split(value, "\n"), " ")));
  };
  const auto add_block = [&](std::string_view label, const std::string& lines) {
    if (!lines.empty()) {
      text += fmt::format("  {}\n    {}\n", label, join(split(lines, "\n"), "\n    "));
    }
  };
  add_line("rule", result.rule);
  for (const std::string& anchor : result.spec) {
    add_line("spec", specification_link(anchor));
  }
  add_line("clause", result.citation.clause);
  add_line("bug", result.citation.bug);
  add_block("diff (- expected, + found)",
            palette.paint_diff(first_lines(result.diff_in_context, brief_diff_lines, length)));
  add_block("output", first_lines(result.output, brief_log_lines, length));
  if (length == Length::full) {
    add_block("trace", result.trace);
    add_block("error log", result.error_log);
  } else if (!result.error_log.empty()) {
    add_line("log", "the VM's error log is in the reports, and --keep DIR saves all of it");
  }
  add_line("command", result.command);
  return text;
}

}  // namespace cts
