#pragma once

#include <jvmti.h>

#include <initializer_list>
#include <span>
#include <vector>

#include "spec/catalogue.hpp"

namespace cts {

/// jvmtiCapabilities addressed by bit, so that it holds capabilities that the headers lack.
class CapabilitySet {
 public:
  CapabilitySet() = default;
  // NOLINTBEGIN(*-explicit-*): one capability, or a catalogue row's list, stands for its set.
  CapabilitySet(Capability capability) { add(capability); }
  CapabilitySet(const std::vector<Capability>& capabilities);
  // NOLINTEND(*-explicit-*)
  CapabilitySet(std::initializer_list<Capability> capabilities);
  explicit CapabilitySet(const jvmtiCapabilities& bits) : bits_(bits) {}

  [[nodiscard]] bool contains(Capability capability) const;
  CapabilitySet& add(Capability capability);
  CapabilitySet& remove(Capability capability);
  [[nodiscard]] CapabilitySet without(const CapabilitySet& other) const;
  /// The members that the catalogue knows, in bit order.
  [[nodiscard]] std::vector<Capability> members() const;
  [[nodiscard]] bool empty() const { return members().empty(); }
  [[nodiscard]] const jvmtiCapabilities& bits() const { return bits_; }
  bool operator==(const CapabilitySet& other) const { return members() == other.members(); }

 private:
  jvmtiCapabilities bits_{};
};

}  // namespace cts
