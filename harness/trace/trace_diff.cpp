#include "trace/trace_diff.hpp"

#include <algorithm>

namespace cts {
namespace {

constexpr std::size_t longest_exact_diff = 100;
constexpr std::size_t longest_context_diff = 200;
constexpr std::size_t context_lines = 2;

bool is_change(const Edit& edit) { return edit.kind != Edit::Kind::same; }

bool has_unordered(const Pattern& pattern) {
  return pattern.kind == Pattern::Kind::unordered ||
         std::ranges::any_of(pattern.parts, has_unordered);
}

std::string format_edit(const Edit& edit) {
  return fmt::format("{} {}", static_cast<char>(edit.kind), edit.line);
}

Strings format_edits(const std::vector<Edit>& edits, Edit::Kind kind) {
  Strings lines;
  for (const Edit& edit : edits) {
    if (edit.kind == kind) {
      lines.push_back(format_edit(edit));
    }
  }
  return lines;
}

// The checksum keeps a shortened diff exact.
std::string shortened(Strings lines, std::size_t limit) {
  if (lines.size() > limit) {
    std::string rest = fmt::format("... {} more lines, checksum {:08x}", lines.size() - limit,
                                   stable_hash(join(lines, "\n")));
    lines.resize(limit);
    lines.push_back(std::move(rest));
  }
  return lines.empty() ? "" : join(lines, "\n") + '\n';
}

// In each run of changes, what was expected comes before what was found.
void put_missing_first(std::vector<Edit>& edits) {
  for (auto run = edits.begin(); run != edits.end();) {
    run = std::find_if(run, edits.end(), is_change);
    const auto run_end = std::find_if_not(run, edits.end(), is_change);
    std::vector<Edit> extra;
    const auto is_extra = [](const Edit& edit) { return edit.kind == Edit::Kind::extra; };
    std::copy_if(run, run_end, std::back_inserter(extra), is_extra);
    std::ranges::move(extra, std::remove_if(run, run_end, is_extra));
    run = run_end;
  }
}

}  // namespace

TraceDiff::TraceDiff(const ExpectedTrace& expected, int release, const Trace& actual) {
  const auto compare = [&](const std::string& name, const Pattern& pattern, const Strings& lines) {
    std::vector<Edit> edits = align(pattern, release, lines);
    if (std::ranges::any_of(edits, is_change)) {
      put_missing_first(edits);
      sections_.push_back({name, std::move(edits), has_unordered(pattern)});
    }
  };
  const Pattern nothing;
  for (const auto& [name, lines] : actual.sections) {
    compare(name, expected.contains(name) ? expected.at(name) : nothing, lines);
  }
  for (const auto& [name, pattern] : expected) {
    if (!actual.sections.contains(name)) {
      compare(name, pattern, {});
    }
  }
  std::ranges::sort(sections_, {}, &Section::name);
}

std::string TraceDiff::exact() const {
  Strings lines;
  for (const Section& section : sections_) {
    Strings extra = format_edits(section.edits, Edit::Kind::extra);
    if (section.has_unordered_group) {
      std::ranges::sort(extra);
    }
    lines.push_back(section.name);
    append(lines, format_edits(section.edits, Edit::Kind::missing));
    append(lines, extra);
  }
  return shortened(std::move(lines), longest_exact_diff);
}

std::string TraceDiff::in_context() const {
  Strings lines;
  for (const Section& section : sections_) {
    lines.push_back(section.name);
    const std::vector<Edit>& edits = section.edits;
    bool is_skipping = false;
    for (std::size_t i = 0; i < edits.size(); ++i) {
      const Edit* first = &edits[i - std::min(i, context_lines)];
      const Edit* last = &edits[std::min(i + context_lines, edits.size() - 1)];
      const bool is_shown = std::any_of(first, last + 1, is_change);
      if (is_shown || !is_skipping) {
        lines.push_back(is_shown ? format_edit(edits[i]) : "  ...");
      }
      is_skipping = !is_shown;
    }
  }
  return shortened(std::move(lines), longest_context_diff);
}

}  // namespace cts
