#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "bytecode/byte_reader.hpp"

namespace cts {

struct MemberReference {
  std::string class_name;
  std::string name;
  std::string descriptor;
};

/// A constant pool's entries, as in a class file after their count.
class PoolEntries {
 public:
  /// Throws std::invalid_argument for malformed bytes, and so does a look-up of the wrong kind.
  explicit PoolEntries(std::vector<unsigned char> bytes);

  [[nodiscard]] MemberReference field_at(std::uint16_t index) const;

 private:
  enum class Tag : std::uint8_t;

  [[nodiscard]] ByteReader entry(std::uint16_t index, Tag tag) const;
  [[nodiscard]] std::string text_at(std::uint16_t index) const;

  std::vector<unsigned char> bytes_;
  std::vector<std::size_t> offsets_;
};

}  // namespace cts
