#include "bytecode/constant_pool.hpp"

#include <array>
#include <utility>

namespace cts {

enum class PoolEntries::Tag : std::uint8_t {
  utf8 = 1,
  long_ = 5,
  double_ = 6,
  class_ = 7,
  field = 9,
  name_and_type = 12,
};

PoolEntries::PoolEntries(std::vector<unsigned char> bytes)
    : bytes_(std::move(bytes)), offsets_{bytes_.size()} {
  // By tag; 0 where the tag is unused or the entry states its own length.
  constexpr std::array<std::size_t, 21> sizes{0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                              4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
  for (ByteReader reader(bytes_); !reader.at_end();) {
    offsets_.push_back(reader.position());
    const auto tag = reader.read<Tag>();
    const auto number = static_cast<std::size_t>(tag);
    if (tag != Tag::utf8 && (number >= sizes.size() || sizes[number] == 0)) {
      throw std::invalid_argument("the constant pool has the tag " + std::to_string(number));
    }
    reader.take(tag == Tag::utf8 ? reader.read<std::uint16_t>() : sizes[number]);
    if (tag == Tag::long_ || tag == Tag::double_) {
      offsets_.push_back(bytes_.size());
    }
  }
}

ByteReader PoolEntries::entry(std::uint16_t index, Tag tag) const {
  ByteReader reader(bytes_, index < offsets_.size() ? offsets_[index] : bytes_.size());
  if (reader.at_end() || reader.read<Tag>() != tag) {
    throw std::invalid_argument("the constant pool has the wrong entry at " +
                                std::to_string(index));
  }
  return reader;
}

std::string PoolEntries::text_at(std::uint16_t index) const {
  ByteReader reader = entry(index, Tag::utf8);
  const auto text = reader.take(reader.read<std::uint16_t>());
  return {text.begin(), text.end()};
}

MemberReference PoolEntries::field_at(std::uint16_t index) const {
  ByteReader field = entry(index, Tag::field);
  ByteReader klass = entry(field.read<std::uint16_t>(), Tag::class_);
  ByteReader member = entry(field.read<std::uint16_t>(), Tag::name_and_type);
  return {text_at(klass.read<std::uint16_t>()), text_at(member.read<std::uint16_t>()),
          text_at(member.read<std::uint16_t>())};
}

}  // namespace cts
