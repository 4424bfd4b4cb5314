#include "results/java_version.hpp"

#include <algorithm>
#include <limits>

#include "support/text.hpp"

namespace cts {
namespace {

std::optional<JavaVersion> parse_bound(std::string_view text) {
  JavaVersion version;
  for (const std::string& piece : split(text, ".")) {
    version.push_back(parse_number(piece).value_or(0));
  }
  // 1.8 is refused: as a bound it would match nothing.
  const bool is_valid = to_string(version) == text && (version.empty() || version.front() > 1);
  return is_valid ? std::optional(version) : std::nullopt;
}

JavaVersion with_length(JavaVersion version, std::size_t length) {
  version.resize(length);
  return version;
}

}  // namespace

JavaVersion java_version_of(std::string_view property) {
  if (property.starts_with("1.")) {
    property.remove_prefix(2);
  }
  JavaVersion version;
  const auto numbers = property.substr(0, property.find_first_not_of("0123456789._"));
  for (const std::string& piece : split(numbers, "._")) {
    version.push_back(parse_number(piece).value_or(0));
  }
  return with_length(version, std::max<std::size_t>(version.size(), 3));
}

std::string to_string(const JavaVersion& version) {
  Strings pieces;
  for (const int number : version) {
    pieces.push_back(std::to_string(number));
  }
  return join(pieces, ".");
}

std::optional<VersionRange> VersionRange::parse(std::string_view text) {
  const auto [from, to] = cut(text, "..");
  const auto first = parse_bound(from);
  const auto last = parse_bound(from == text ? from : to);
  if (!first || !last || (first->empty() && last->empty()) ||
      with_length(*first, last->size()) > *last) {
    return std::nullopt;
  }
  VersionRange range;
  range.first_ = *first;
  range.last_ = *last;
  return range;
}

bool VersionRange::contains(const JavaVersion& version) const {
  return first_ <= with_length(version, first_.size()) &&
         with_length(version, last_.size()) <= last_;
}

bool VersionRange::touches(int release) const {
  return (first_.empty() || first_.front() <= release) &&
         (last_.empty() || release <= last_.front());
}

bool VersionRange::spans(int release) const {
  return contains({release}) && contains({release, std::numeric_limits<int>::max()});
}

std::string VersionRange::within(int release) const {
  const auto bound = [&](const JavaVersion& version) {
    return version.size() > 1 && version.front() == release ? to_string(version) : "";
  };
  return first_ == last_ ? bound(first_) : bound(first_) + ".." + bound(last_);
}

}  // namespace cts
