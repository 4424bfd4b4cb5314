#include "report/comparison_report.hpp"

#include <fmt/core.h>

namespace cts {
namespace {

std::string change_line(Change change, const std::string& text, Palette palette) {
  const bool is_worse = change == Change::regressed;
  const std::string label = change == Change::none ? "changed"
                            : is_worse             ? palette.paint("worse  ", Colour::red)
                                                   : palette.paint("better ", Colour::green);
  return fmt::format("  {} {}\n", label, printable(text));
}

std::string format_result_change(const ResultChange& each, Palette palette) {
  const auto status = [](const Result* result) {
    return result != nullptr ? name_of(result->status) : "not run";
  };
  const Result& result = each.after != nullptr ? *each.after : *each.before;
  std::string text = change_line(
      each.change,
      fmt::format("{}: {} -> {}", result.test, status(each.before), status(each.after)), palette);
  if (each.change == Change::regressed) {
    const std::string diff = palette.paint_diff(printable(result.diff));
    text += fmt::format("    {}\n",
                        join(split(printable(result.message) + '\n' + diff, "\n"), "\n    "));
  }
  return text;
}

}  // namespace

std::string format_comparison(const std::vector<JvmComparison>& comparisons, Palette palette) {
  const auto title = [](const JvmInfo* jvm) {
    return jvm != nullptr ? printable(jvm->title()) : "not run";
  };
  std::string text;
  for (const JvmComparison& each : comparisons) {
    std::string changes;
    for (const std::string& name : each.lost_capabilities) {
      changes += change_line(Change::regressed, "lost " + name, palette);
    }
    for (const std::string& name : each.gained_capabilities) {
      changes += change_line(Change::improved, "gained " + name, palette);
    }
    for (const ResultChange& result : each.results) {
      changes += format_result_change(result, palette);
    }
    const bool is_same = changes.empty() && each.before != nullptr && each.after != nullptr;
    text += fmt::format("{} -> {}\n{}", title(each.before), title(each.after),
                        is_same ? "  no change\n" : changes);
  }
  return text;
}

}  // namespace cts
