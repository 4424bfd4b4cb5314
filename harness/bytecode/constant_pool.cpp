#include "bytecode/constant_pool.hpp"

#include <array>
#include <utility>

namespace cts {

enum class PoolEntries::Tag : std::uint8_t {
  utf8 = 1,
  integer = 3,
  float_ = 4,
  long_ = 5,
  double_ = 6,
  class_ = 7,
  string = 8,
  field = 9,
  method = 10,
  interface_method = 11,
  name_and_type = 12,
  method_handle = 15,
  method_type = 16,
  dynamic = 17,
  invoke_dynamic = 18,
};

namespace {

std::invalid_argument wrong_entry(std::uint16_t index) {
  return std::invalid_argument("the constant pool has the wrong entry at " + std::to_string(index));
}

}  // namespace

int PoolEntries::skip_entry(ByteReader& reader) {
  // By tag; 0 where the tag is unused or the entry states its own length.
  constexpr std::array<std::size_t, 21> sizes{0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                              4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
  const auto tag = reader.read<Tag>();
  const auto number = static_cast<std::size_t>(tag);
  if (tag != Tag::utf8 && (number >= sizes.size() || sizes[number] == 0)) {
    throw std::invalid_argument("the constant pool has the tag " + std::to_string(number));
  }
  reader.take(tag == Tag::utf8 ? reader.read<std::uint16_t>() : sizes[number]);
  return tag == Tag::long_ || tag == Tag::double_ ? 2 : 1;
}

PoolEntries::PoolEntries(std::vector<unsigned char> bytes)
    : bytes_(std::move(bytes)), offsets_{bytes_.size()} {
  for (ByteReader reader(bytes_); !reader.at_end();) {
    offsets_.push_back(reader.position());
    if (skip_entry(reader) == 2) {
      offsets_.push_back(bytes_.size());
    }
  }
}

PoolEntries PoolEntries::read_from(ByteReader& class_file) {
  const int count = class_file.read<std::uint16_t>();
  ByteReader ahead = class_file;
  for (int slot = 1; slot < count;) {
    slot += skip_entry(ahead);
  }
  const auto bytes = class_file.take(ahead.position() - class_file.position());
  return PoolEntries({bytes.begin(), bytes.end()});
}

ByteReader PoolEntries::start_of(std::uint16_t index) const {
  if (index >= offsets_.size() || offsets_[index] == bytes_.size()) {
    throw wrong_entry(index);
  }
  return ByteReader(bytes_, offsets_[index]);
}

ByteReader PoolEntries::entry(std::uint16_t index, Tag tag) const {
  ByteReader reader = start_of(index);
  if (reader.read<Tag>() != tag) {
    throw wrong_entry(index);
  }
  return reader;
}

std::string PoolEntries::text_at(std::uint16_t index) const {
  ByteReader reader = entry(index, Tag::utf8);
  const auto text = reader.take(reader.read<std::uint16_t>());
  return {text.begin(), text.end()};
}

std::string PoolEntries::class_at(std::uint16_t index) const {
  return text_at(entry(index, Tag::class_).read<std::uint16_t>());
}

MemberReference PoolEntries::field_at(std::uint16_t index) const {
  ByteReader field = entry(index, Tag::field);
  std::string klass = class_at(field.read<std::uint16_t>());
  ByteReader member = entry(field.read<std::uint16_t>(), Tag::name_and_type);
  return {std::move(klass), text_at(member.read<std::uint16_t>()),
          text_at(member.read<std::uint16_t>())};
}

std::string PoolEntries::name_and_type_at(std::uint16_t index) const {
  ByteReader reader = entry(index, Tag::name_and_type);
  const std::string name = text_at(reader.read<std::uint16_t>());
  return name + ':' + text_at(reader.read<std::uint16_t>());
}

std::string PoolEntries::member_at(std::uint16_t index) const {
  ByteReader reader = start_of(index);
  const auto tag = reader.read<Tag>();
  if (tag < Tag::field || tag > Tag::interface_method) {
    throw wrong_entry(index);
  }
  constexpr std::array kinds{"field ", "method ", "interface method "};
  const std::string owner = class_at(reader.read<std::uint16_t>());
  return kinds.at(static_cast<std::size_t>(tag) - static_cast<std::size_t>(Tag::field)) + owner +
         '.' + name_and_type_at(reader.read<std::uint16_t>());
}

std::string PoolEntries::describe(std::uint16_t index) const {
  ByteReader reader = start_of(index);
  switch (const auto tag = reader.read<Tag>()) {
    case Tag::integer:
      return "int " + hex_digits(reader.take(4));
    case Tag::float_:
      return "float " + hex_digits(reader.take(4));
    case Tag::long_:
      return "long " + hex_digits(reader.take(8));
    case Tag::double_:
      return "double " + hex_digits(reader.take(8));
    case Tag::class_:
      return "class " + class_at(index);
    case Tag::string:
      return "string \"" + text_at(reader.read<std::uint16_t>()) + '"';
    case Tag::method_type:
      return "type " + text_at(reader.read<std::uint16_t>());
    case Tag::method_handle: {
      const std::string kind = std::to_string(reader.read<std::uint8_t>());
      return "handle " + kind + " to " + member_at(reader.read<std::uint16_t>());
    }
    case Tag::dynamic:
    case Tag::invoke_dynamic:
      // The bootstrap method is in a table outside the pool.
      reader.take(2);
      return (tag == Tag::dynamic ? "dynamic " : "call site ") +
             name_and_type_at(reader.read<std::uint16_t>());
    default:
      return member_at(index);
  }
}

}  // namespace cts
