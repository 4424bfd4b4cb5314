#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "results/report.hpp"

namespace cts {

enum class Colour : std::uint8_t { plain = 0, bold = 1, red = 31, green = 32, yellow = 33 };

/// Colours text for a terminal, or leaves it alone.
class Palette {
 public:
  Palette() = default;
  /// Colours if standard output is a terminal and NO_COLOR is not set.
  static Palette for_standard_output();

  [[nodiscard]] std::string paint(std::string_view text, Colour colour) const;
  /// Colours each line by its first character.
  [[nodiscard]] std::string paint_diff(std::string_view diff) const;

 private:
  bool is_on_ = false;
};

enum class Length : std::uint8_t { brief, full };

/// All that helps with a result that went wrong: the rule, its links, the diff, what the JVM
/// printed, and the command.
std::string format_details(const Result& result, Length length, Palette palette = {});

}  // namespace cts
