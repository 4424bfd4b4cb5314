#include "bytecode/disassembly.hpp"

#include "bytecode/instructions.hpp"

namespace cts {
namespace {

bool has_wide_pool_index(Opcode opcode) {
  return is_between(opcode, Opcode::ldc_w, Opcode::ldc2_w) ||
         is_between(opcode, Opcode::getstatic, Opcode::new_) || opcode == Opcode::anewarray ||
         is_between(opcode, Opcode::checkcast, Opcode::instanceof) ||
         opcode == Opcode::multianewarray;
}

std::string show_instruction(std::span<const unsigned char> bytes, const PoolEntries& pool) {
  ByteReader reader(bytes);
  const auto opcode = reader.read<Opcode>();
  std::string text = hex_digits(bytes.first(1));
  if (opcode == Opcode::ldc) {
    text += ' ' + pool.describe(reader.read<std::uint8_t>());
  } else if (has_wide_pool_index(opcode)) {
    text += ' ' + pool.describe(reader.read<std::uint16_t>());
  }
  return reader.at_end() ? text : text + ' ' + hex_digits(bytes.subspan(reader.position()));
}

}  // namespace

std::vector<std::string> disassemble(std::span<const unsigned char> code, const PoolEntries& pool) {
  const Instructions instructions(code);
  const std::vector<Instruction>& all = instructions.all();
  std::vector<std::string> lines;
  for (std::size_t position = 0; position < all.size(); ++position) {
    const auto start = static_cast<std::size_t>(all[position].index);
    const std::size_t end =
        position + 1 < all.size() ? static_cast<std::size_t>(all[position + 1].index) : code.size();
    lines.push_back(std::to_string(start) + ": " +
                    show_instruction(code.subspan(start, end - start), pool));
  }
  return lines;
}

}  // namespace cts
