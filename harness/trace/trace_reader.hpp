#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <memory>
#include <string_view>

#include "support/files.hpp"
#include "support/input_error.hpp"
#include "support/text.hpp"

namespace cts {

constexpr std::string_view trace_format_line = "jvmti-cts trace 1";

/// Reads a trace of any length one entry at a time, and skips comments and empty lines.
class TraceReader {
 public:
  enum class Kind : std::uint8_t { header, line, record };

  explicit TraceReader(const fs::path& file);
  /// `name` stands for the stream in errors.
  TraceReader(std::unique_ptr<std::istream> stream, fs::path name);

  /// Moves to the next entry. False at the end.
  bool next();

  [[nodiscard]] Kind kind() const { return kind_; }
  /// Without the indentation, or a record's '@'. Valid until the next entry.
  [[nodiscard]] std::string_view text() const { return text_; }
  /// The sections that the current line belongs to.
  [[nodiscard]] const Strings& sections() const { return sections_; }
  [[nodiscard]] std::size_t line_number() const { return line_number_; }
  [[nodiscard]] const fs::path& name() const { return name_; }
  /// An error at the current line.
  [[nodiscard]] InputError error(std::string_view cause) const;

 private:
  bool read_content_line();

  std::unique_ptr<std::istream> stream_;
  fs::path name_;
  std::string buffer_;
  std::string_view text_;
  Strings sections_;
  std::size_t line_number_ = 0;
  Kind kind_ = Kind::record;
  bool is_indented_ = false;
  bool has_lines_ = false;
};

}  // namespace cts
