#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cts {

/// Feature, interim and update numbers, and any further ones.
using JavaVersion = std::vector<int>;

/// Of the property java.version: 1.8.0_112 is 8.0.112, and 21-internal is 21.0.0.
JavaVersion java_version_of(std::string_view property);
std::string to_string(const JavaVersion& version);

/// Such as "8", "21.0.0", "11..11.0.1" or "17..". A bound stands for all versions that start so.
class VersionRange {
 public:
  static std::optional<VersionRange> parse(std::string_view text);
  [[nodiscard]] bool contains(const JavaVersion& version) const;
  /// Whether it has some version of a JDK release.
  [[nodiscard]] bool touches(int release) const;
  /// Whether it has every version of a JDK release.
  [[nodiscard]] bool spans(int release) const;
  /// Its part within a JDK release, such as "..11.0.1".
  [[nodiscard]] std::string within(int release) const;

 private:
  JavaVersion first_;
  JavaVersion last_;
};

}  // namespace cts
