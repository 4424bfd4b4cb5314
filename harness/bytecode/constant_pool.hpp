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

  /// Reads the count and the entries from a class file.
  static PoolEntries read_from(ByteReader& class_file);

  /// The number of slots, with the unused first one, as constant_pool_count has it.
  [[nodiscard]] std::size_t count() const { return offsets_.size(); }
  [[nodiscard]] std::string text_at(std::uint16_t index) const;
  [[nodiscard]] std::string class_at(std::uint16_t index) const;
  [[nodiscard]] MemberReference field_at(std::uint16_t index) const;
  /// The kind and value of an entry that an instruction can name, free of indices.
  [[nodiscard]] std::string describe(std::uint16_t index) const;

 private:
  enum class Tag : std::uint8_t;

  /// Returns the number of slots that the entry takes.
  static int skip_entry(ByteReader& reader);

  [[nodiscard]] ByteReader start_of(std::uint16_t index) const;
  [[nodiscard]] ByteReader entry(std::uint16_t index, Tag tag) const;
  [[nodiscard]] std::string name_and_type_at(std::uint16_t index) const;
  [[nodiscard]] std::string member_at(std::uint16_t index) const;

  std::vector<unsigned char> bytes_;
  std::vector<std::size_t> offsets_;
};

}  // namespace cts
