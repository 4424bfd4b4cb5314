#include "bytecode/instructions.hpp"

#include <string>

#include "bytecode/byte_reader.hpp"

namespace cts {
namespace {

using enum Opcode;

/// For the instructions that have a fixed length and no branch offset.
std::size_t operand_bytes(Opcode opcode) {
  if (opcode == ldc || opcode == newarray || opcode == ret || is_between(opcode, iload, aload) ||
      is_between(opcode, istore, astore)) {
    return 1;
  }
  if (opcode == ldc_w || opcode == ldc2_w || opcode == iinc || opcode == new_ ||
      opcode == anewarray || opcode == checkcast || opcode == instanceof ||
      is_between(opcode, getstatic, invokestatic)) {
    return 2;
  }
  if (opcode == invokeinterface || opcode == invokedynamic) {
    return 4;
  }
  return opcode == multianewarray ? 3 : 0;
}

std::vector<std::int32_t> switch_offsets(Opcode opcode, ByteReader& reader) {
  reader.take((4 - reader.position() % 4) % 4);
  std::vector offsets{reader.read<std::int32_t>()};
  std::int64_t cases = reader.read<std::int32_t>();
  if (opcode == tableswitch) {
    cases = reader.read<std::int32_t>() - cases + 1;
  }
  for (; cases > 0; --cases) {
    reader.take(opcode == lookupswitch ? 4 : 0);
    offsets.push_back(reader.read<std::int32_t>());
  }
  return offsets;
}

bool falls_through(Opcode opcode) {
  return !is_between(opcode, goto_, return_) && opcode != athrow && opcode != goto_w &&
         opcode != jsr_w;
}

Instruction decode(ByteReader& reader) {
  const auto index = static_cast<int>(reader.position());
  Instruction decoded{index, reader.read<Opcode>(), 0, std::nullopt, {}};
  const Opcode opcode = decoded.opcode;
  std::vector<std::int32_t> offsets;
  if (opcode > jsr_w) {
    throw std::invalid_argument("no instruction has the opcode at " + std::to_string(index));
  }
  if (opcode == wide) {
    const auto widened = reader.read<Opcode>();
    reader.take(widened == iinc ? 4 : 2);
    decoded.opcode = widened == ret ? ret : wide;
  } else if (opcode == tableswitch || opcode == lookupswitch) {
    offsets = switch_offsets(opcode, reader);
  } else if (is_between(opcode, ifeq, jsr) || opcode == ifnull || opcode == ifnonnull) {
    offsets = {reader.read<std::int16_t>()};
  } else if (opcode == goto_w || opcode == jsr_w) {
    offsets = {reader.read<std::int32_t>()};
  } else if (opcode == bipush) {
    decoded.constant = int{reader.read<std::int8_t>()};
  } else if (opcode == sipush) {
    decoded.constant = reader.read<std::int16_t>();
  } else if (is_between(opcode, iconst_m1, iconst_5)) {
    decoded.constant = static_cast<int>(opcode) - static_cast<int>(iconst_m1) - 1;
  } else if (const auto operands = reader.take(operand_bytes(opcode)); operands.size() >= 2) {
    decoded.operand = ByteReader(operands).read<std::uint16_t>();
  }
  if (falls_through(decoded.opcode)) {
    decoded.successors.push_back(static_cast<int>(reader.position()));
  }
  for (const std::int32_t offset : offsets) {
    decoded.successors.push_back(static_cast<int>(std::int64_t{index} + offset));
  }
  return decoded;
}

}  // namespace

Instructions::Instructions(std::span<const unsigned char> code) : positions_(code.size(), -1) {
  std::vector<int> after_subroutine_calls;
  for (ByteReader reader(code); !reader.at_end();) {
    positions_[reader.position()] = static_cast<int>(instructions_.size());
    const Opcode opcode = instructions_.emplace_back(decode(reader)).opcode;
    if (opcode == jsr || opcode == jsr_w) {
      after_subroutine_calls.push_back(static_cast<int>(reader.position()));
    }
  }
  for (Instruction& instruction : instructions_) {
    if (instruction.opcode == ret) {
      instruction.successors = after_subroutine_calls;
    }
  }
}

const Instruction* Instructions::at(std::int64_t index) const {
  const auto byte = static_cast<std::size_t>(index);
  return byte < positions_.size() && positions_[byte] >= 0
             ? &instructions_[static_cast<std::size_t>(positions_[byte])]
             : nullptr;
}

}  // namespace cts
