#include "bytecode/class_file.hpp"

#include <utility>

namespace cts {
namespace {

std::uint16_t next_item(ByteReader& reader) { return reader.read<std::uint16_t>(); }

/// Reads a count, and appends that many elements.
template <typename Element, typename Read>
void read_table(ByteReader& reader, std::vector<Element>& table, const Read& read_element) {
  for (int left = next_item(reader); left > 0; --left) {
    table.push_back(read_element());
  }
}

// NOLINTNEXTLINE(misc-no-recursion): the attribute Code has attributes of its own.
void read_attributes(ByteReader& reader, const PoolEntries& pool, ClassFile::Attributes& found) {
  for (int left = next_item(reader); left > 0; --left) {
    const std::string name = pool.text_at(next_item(reader));
    ByteReader body(reader.take(reader.read<std::uint32_t>()));
    const auto next_text = [&] { return pool.text_at(next_item(body)); };
    const auto next_variable = [&] {
      return ClassFile::Variable{next_item(body), next_item(body), next_text(), next_text(),
                                 next_item(body)};
    };
    if (name == "Signature") {
      found.generic = next_text();
    } else if (name == "SourceFile") {
      found.source_file = next_text();
    } else if (name == "LineNumberTable") {
      read_table(body, found.lines,
                 [&] { return ClassFile::Line{next_item(body), next_item(body)}; });
    } else if (name == "LocalVariableTable") {
      read_table(body, found.variables, next_variable);
    } else if (name == "LocalVariableTypeTable") {
      read_table(body, found.generic_variables, next_variable);
    } else if (name == "Code") {
      constexpr std::size_t max_stack_size = 2;
      constexpr std::size_t handler_size = 8;
      body.take(max_stack_size);
      found.max_locals = next_item(body);
      const auto code = body.take(body.read<std::uint32_t>());
      found.code.assign(code.begin(), code.end());
      body.take(next_item(body) * handler_size);
      read_attributes(body, pool, found);
    }
  }
}

}  // namespace

ClassFile ClassFile::parse(std::span<const unsigned char> bytes) {
  ByteReader reader(bytes);
  if (reader.read<std::uint32_t>() != 0xcafebabe) {
    throw std::invalid_argument("the bytes are not a class file");
  }
  ClassFile file{
      next_item(reader), next_item(reader), PoolEntries::read_from(reader), {}, {}, {}, {}};
  const auto next_member = [&] {
    Member member{next_item(reader),
                  file.pool.text_at(next_item(reader)),
                  file.pool.text_at(next_item(reader)),
                  {}};
    read_attributes(reader, file.pool, member.attributes);
    return member;
  };
  constexpr std::size_t flags_name_and_superclass = 6;
  reader.take(flags_name_and_superclass);
  read_table(reader, file.interfaces, [&] { return file.pool.class_at(next_item(reader)); });
  read_table(reader, file.fields, next_member);
  read_table(reader, file.methods, next_member);
  read_attributes(reader, file.pool, file.attributes);
  return file;
}

}  // namespace cts
