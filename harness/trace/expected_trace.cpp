#include "trace/expected_trace.hpp"

#include <utility>

namespace cts {
namespace {

constexpr std::size_t deepest_nesting = 64;

class ExpectedTraceParser {
 public:
  explicit ExpectedTraceParser(TraceReader reader) : reader_(std::move(reader)) {}

  ExpectedTrace parse() {
    while (reader_.next()) {
      if (reader_.kind() == TraceReader::Kind::header) {
        check_header();
      } else if (reader_.kind() == TraceReader::Kind::line) {
        parse_line();
      }
    }
    check_blocks_closed();
    return std::move(sections_);
  }

 private:
  struct OpenBlock {
    Pattern pattern;
    std::size_t line;
  };

  void check_header() const {
    const std::string_view header = reader_.text();
    if (header.starts_with('[') || header.starts_with('}') || header.ends_with('{')) {
      throw reader_.error("indent this line; one that starts in the first column is a header");
    }
    check_blocks_closed();
  }

  void check_blocks_closed() const {
    if (!open_.empty()) {
      throw InputError(reader_.name(), open_.back().line, "this block has no closing '}'");
    }
  }

  [[nodiscard]] int parse_release(std::string_view text, int if_empty) const {
    const std::optional<int> release = text.empty() ? if_empty : parse_number(text);
    if (!release) {
      throw reader_.error("a version prefix looks like [11..], [..17], [9..20] or [21]");
    }
    return *release;
  }

  // Removes the prefix from the text.
  Pattern parse_prefix(std::string_view& text) const {
    Pattern pattern;
    if (text.starts_with('[')) {
      const auto [range, rest] = cut(text.substr(1), "]");
      const auto [first, last] = cut(range, "..");
      pattern.first_release = parse_release(first, pattern.first_release);
      pattern.last_release = parse_release(first == range ? first : last, pattern.last_release);
      text = trim(rest);
      if (text.empty() || (first.empty() && last.empty()) ||
          pattern.first_release > pattern.last_release) {
        throw reader_.error("a version prefix needs at least one release, and a line after it");
      }
    }
    return pattern;
  }

  void parse_line() {
    std::string_view text = reader_.text();
    Pattern pattern = parse_prefix(text);
    if (text == "either {") {
      pattern.parts.emplace_back();
      open(Pattern::Kind::either, std::move(pattern));
    } else if (text == "unordered {") {
      open(Pattern::Kind::unordered, std::move(pattern));
    } else if (text == "} or {") {
      if (!is_inside(Pattern::Kind::either)) {
        throw reader_.error("'} or {' belongs inside 'either {'");
      }
      open_.back().pattern.parts.push_back(std::move(pattern));
    } else if (reader_.text() == "}") {
      close();
    } else if (text.starts_with('}') || text.starts_with('[') || text.ends_with('{')) {
      throw reader_.error("expected 'either {', '} or {', 'unordered {', '}' or a plain line");
    } else {
      pattern.kind = Pattern::Kind::line;
      pattern.text = text;
      add(std::move(pattern));
    }
  }

  [[nodiscard]] bool is_inside(Pattern::Kind kind) const {
    return !open_.empty() && open_.back().pattern.kind == kind;
  }

  void open(Pattern::Kind kind, Pattern pattern) {
    if (is_inside(Pattern::Kind::unordered)) {
      throw reader_.error("'unordered {' holds plain lines only");
    }
    if (open_.size() == deepest_nesting) {
      throw reader_.error(fmt::format("blocks nest deeper than the limit of {}", deepest_nesting));
    }
    pattern.kind = kind;
    open_.push_back({std::move(pattern), reader_.line_number()});
  }

  void close() {
    if (open_.empty()) {
      throw reader_.error("this '}' closes no block");
    }
    if (is_inside(Pattern::Kind::either) && open_.back().pattern.parts.size() < 2) {
      throw reader_.error("'either {' needs a second branch, which may be empty");
    }
    Pattern block = std::move(open_.back().pattern);
    open_.pop_back();
    add(std::move(block));
  }

  void add(Pattern pattern) {
    if (open_.empty()) {
      for (const std::string& section : reader_.sections()) {
        sections_[section].parts.push_back(pattern);
      }
      return;
    }
    Pattern& block = open_.back().pattern;
    Pattern& owner = block.kind == Pattern::Kind::either ? block.parts.back() : block;
    owner.parts.push_back(std::move(pattern));
  }

  TraceReader reader_;
  ExpectedTrace sections_;
  std::vector<OpenBlock> open_;
};

}  // namespace

ExpectedTrace read_expected_trace(TraceReader reader) {
  return ExpectedTraceParser(std::move(reader)).parse();
}

}  // namespace cts
