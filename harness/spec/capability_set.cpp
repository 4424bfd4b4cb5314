#include "spec/capability_set.hpp"

#include <bit>
#include <cstddef>

namespace cts {
namespace {

std::size_t byte_of(Capability capability) { return static_cast<std::size_t>(capability) / 8; }

// Compilers fill a bit-field's bytes from the low end on little-endian machines only.
std::byte mask_of(Capability capability) {
  const unsigned bit = static_cast<unsigned>(capability) % 8;
  return std::byte{1} << (std::endian::native == std::endian::little ? bit : 7 - bit);
}

}  // namespace

CapabilitySet::CapabilitySet(const std::vector<Capability>& capabilities) {
  for (const Capability capability : capabilities) {
    add(capability);
  }
}

CapabilitySet::CapabilitySet(std::initializer_list<Capability> capabilities)
    : CapabilitySet(std::vector(capabilities)) {}

bool CapabilitySet::contains(Capability capability) const {
  const auto bytes = std::as_bytes(std::span(&bits_, 1));
  return (bytes[byte_of(capability)] & mask_of(capability)) != std::byte{0};
}

CapabilitySet& CapabilitySet::add(Capability capability) {
  std::as_writable_bytes(std::span(&bits_, 1))[byte_of(capability)] |= mask_of(capability);
  return *this;
}

CapabilitySet& CapabilitySet::remove(Capability capability) {
  std::as_writable_bytes(std::span(&bits_, 1))[byte_of(capability)] &= ~mask_of(capability);
  return *this;
}

CapabilitySet CapabilitySet::without(const CapabilitySet& other) const {
  CapabilitySet rest = *this;
  for (const Capability capability : other.members()) {
    rest.remove(capability);
  }
  return rest;
}

std::vector<Capability> CapabilitySet::members() const {
  std::vector<Capability> members;
  for (const CapabilityInfo& capability : all_capabilities()) {
    if (contains(capability.id)) {
      members.push_back(capability.id);
    }
  }
  return members;
}

}  // namespace cts
