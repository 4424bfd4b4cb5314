// A method's bytecode, decoded as far as its control flow.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace cts {

/// The opcodes that are named somewhere, and the ends of the ranges that are.
enum class Opcode : std::uint8_t {
  aconst_null = 1,
  iconst_m1 = 2,
  iconst_5 = 8,
  bipush = 16,
  sipush = 17,
  ldc = 18,
  ldc_w = 19,
  ldc2_w = 20,
  iload = 21,
  aload = 25,
  aload_0 = 42,
  caload = 52,
  istore = 54,
  astore = 58,
  iinc = 132,
  ifeq = 153,
  goto_ = 167,
  jsr = 168,
  ret = 169,
  tableswitch = 170,
  lookupswitch = 171,
  ireturn = 172,
  return_ = 177,
  getstatic = 178,
  putstatic = 179,
  getfield = 180,
  putfield = 181,
  invokevirtual = 182,
  invokestatic = 184,
  invokeinterface = 185,
  invokedynamic = 186,
  new_ = 187,
  newarray = 188,
  anewarray = 189,
  athrow = 191,
  checkcast = 192,
  instanceof = 193,
  wide = 196,
  multianewarray = 197,
  ifnull = 198,
  ifnonnull = 199,
  goto_w = 200,
  jsr_w = 201,
};

constexpr bool is_between(Opcode opcode, Opcode first, Opcode last) {
  return first <= opcode && opcode <= last;
}

constexpr bool is_return(Opcode opcode) {
  return is_between(opcode, Opcode::ireturn, Opcode::return_);
}

constexpr bool is_field_instruction(Opcode opcode) {
  return is_between(opcode, Opcode::getstatic, Opcode::putfield);
}

constexpr bool is_call(Opcode opcode) {
  return is_between(opcode, Opcode::invokevirtual, Opcode::invokedynamic);
}

struct Instruction {
  int index;
  Opcode opcode;
  /// The two bytes after the opcode, as a constant-pool index.
  std::uint16_t operand;
  /// What an iconst, a bipush or a sipush pushes.
  std::optional<int> constant;
  /// Where control may go next, exceptions aside. For ret, after any jsr.
  std::vector<int> successors;
};

class Instructions {
 public:
  /// Throws std::invalid_argument if the bytes are not a whole number of known instructions.
  explicit Instructions(std::span<const unsigned char> code);

  [[nodiscard]] const std::vector<Instruction>& all() const { return instructions_; }
  /// Null if no instruction starts at the index.
  [[nodiscard]] const Instruction* at(std::int64_t index) const;

 private:
  std::vector<Instruction> instructions_;
  /// For each byte, the position of the instruction that starts there, or -1.
  std::vector<int> positions_;
};

}  // namespace cts
