#include "trace/trace_reader.hpp"

#include <algorithm>
#include <utility>

namespace cts {
namespace {

constexpr std::size_t longest_line = mebibyte;
constexpr std::size_t first_buffer_size = 1024;

}  // namespace

TraceReader::TraceReader(const fs::path& file)
    : TraceReader(std::make_unique<std::ifstream>(open_file(file)), file) {}

TraceReader::TraceReader(std::unique_ptr<std::istream> stream, fs::path name)
    : stream_(std::move(stream)), name_(std::move(name)), buffer_(first_buffer_size, '\0') {
  if (!read_content_line() || text_ != trace_format_line) {
    throw error(fmt::format("a trace must start with '{}'", trace_format_line));
  }
}

bool TraceReader::read_content_line() {
  do {
    ++line_number_;
    std::size_t length = 0;
    // getline fails short of the end when the buffer is full.
    while (!stream_->getline(&buffer_[length],
                             static_cast<std::streamsize>(buffer_.size() - length)) &&
           !stream_->eof()) {
      if (buffer_.size() >= longest_line) {
        throw error("the line is longer than the limit of 1 MiB");
      }
      length += stream_->gcount();
      buffer_.resize(buffer_.size() * 2);
      stream_->clear();
    }
    length += stream_->gcount() - (stream_->eof() ? 0 : 1);
    if (length == 0 && stream_->eof()) {
      return false;
    }
    const std::string_view line = without_byte_order_mark({buffer_.data(), length});
    is_indented_ = line.starts_with(' ') || line.starts_with('\t');
    text_ = trim(line);
  } while (text_.empty() || text_.starts_with('#'));
  return true;
}

bool TraceReader::next() {
  if (!read_content_line()) {
    return false;
  }
  if (!is_indented_ && text_.starts_with('@')) {
    kind_ = Kind::record;
    text_.remove_prefix(1);
    return true;
  }
  const auto* odd = std::ranges::find_if(text_, [](char c) { return c < ' ' || c > '~'; });
  if (odd != text_.end()) {
    throw error(fmt::format("a trace is printable ASCII; write this byte as \\x{:02x}",
                            static_cast<unsigned char>(*odd)));
  }
  if (!is_indented_) {
    if (std::exchange(has_lines_, false)) {
      sections_.clear();
    }
    add_once(sections_, std::string(text_));
    kind_ = Kind::header;
  } else if (sections_.empty()) {
    throw error("an indented line needs a section header above it");
  } else {
    has_lines_ = true;
    kind_ = Kind::line;
  }
  return true;
}

InputError TraceReader::error(std::string_view cause) const { return {name_, line_number_, cause}; }

}  // namespace cts
