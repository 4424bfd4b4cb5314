#include "programs/divergence_report.hpp"

#include <fmt/core.h>

namespace cts {
namespace {

std::string text_of_line(const SourceLine& line, const std::vector<fs::path>& folders) {
  for (const fs::path& folder : folders) {
    for (const fs::path& file : {folder / line.file, folder / line.file.filename()}) {
      if (std::error_code ignored; fs::is_regular_file(file, ignored)) {
        std::ifstream stream = open_file(file);
        std::string text;
        for (int number = 0; number < line.number && std::getline(stream, text); ++number) {
        }
        return printable(trim(without_byte_order_mark(text)));
      }
    }
  }
  return {};
}

std::string source_note(const std::optional<SourceLine>& line,
                        const std::vector<fs::path>& folders) {
  if (!line) {
    return {};
  }
  const std::string place =
      fmt::format("{}:{}", printable(line->file.filename().native()), line->number);
  const std::string text = text_of_line(*line, folders);
  return fmt::format("    {}{}{}", place, text.empty() ? "" : ": ", text);
}

}  // namespace

std::string format_divergence(const Divergence& divergence, const Both<RecordedFacts>& facts,
                              const std::vector<fs::path>& source_folders, Palette palette) {
  std::string text = fmt::format("{}, after {}\n", palette.paint(divergence.section, Colour::bold),
                                 counted(divergence.equal_lines, "equal event"));
  const auto add = [&](char mark, const Strings& events, const RecordedFacts& side, Colour colour) {
    for (const std::string& event : events) {
      text += fmt::format("{}{}\n", palette.paint(fmt::format("{} {}", mark, event), colour),
                          source_note(side.source_of(event), source_folders));
    }
  };
  const auto or_end = [](const Strings& events) {
    return events.empty() ? Strings{"(no further event)"} : events;
  };
  add(' ', divergence.before, facts[0], Colour::plain);
  add('-', or_end(divergence.after[0]), facts[0], Colour::red);
  add('+', or_end(divergence.after[1]), facts[1], Colour::green);
  return text;
}

}  // namespace cts
