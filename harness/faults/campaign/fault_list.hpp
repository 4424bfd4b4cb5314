// Which faults a campaign is about.
#pragma once

#include <string>
#include <vector>

#include "faults/variant.hpp"
#include "runner/jvm.hpp"

namespace cts::faults {

using Variants = std::vector<const Variant*>;

/// The folder of the build tree that holds the campaign's files.
fs::path campaign_folder(const Suite& suite);

/// A pattern without a slash stands for all under that name, and none for all faults. It is an
/// error if a pattern matches nothing.
Variants select_variants(const Strings& patterns);

/// The same `size` faults for a seed on every machine, in their old order.
Variants sample_of(const Variants& faults, std::size_t size, int seed);

/// Whether the JVM has all that the fault is about.
bool applies_to(const Variant& fault, const JvmInfo& jvm);

/// The table of faults that no lawful test can observe.
class Unobservable {
 public:
  explicit Unobservable(const fs::path& file);
  /// Empty for a fault that can be observed.
  [[nodiscard]] std::string reason_for(const Variant& fault) const;

 private:
  std::vector<std::pair<std::string, std::string>> rows_;
};

}  // namespace cts::faults
