#include <stdexcept>

#include "bytecode/class_file.hpp"
#include "bytecode/constant_pool.hpp"
#include "bytecode/disassembly.hpp"
#include "bytecode/instructions.hpp"
#include "tests/unit/properties.hpp"

namespace cts {
namespace {

using Code = std::vector<unsigned char>;

std::vector<int> successors_at(const Code& code, int index) {
  return Instructions(code).at(index)->successors;
}

TEST(Instructions, BranchesMayFallThroughAndJumpsMayNot) {
  const Code code{0x1a, 0x99, 0, 6, 0xa7, 0xff, 0xfc, 0xb1};  // iload_0 ifeq goto return
  EXPECT_EQ(successors_at(code, 1), (std::vector{4, 7}));
  EXPECT_EQ(successors_at(code, 4), std::vector{0});
  EXPECT_TRUE(successors_at(code, 7).empty());
  EXPECT_EQ(Instructions(code).at(2), nullptr);
  EXPECT_EQ(Instructions(code).at(-1), nullptr);
}

TEST(Instructions, SwitchesArePaddedToFourBytes) {
  const Code table{0, 0xaa, 0, 0, 0, 0, 0, 23, 0, 0, 0, 5, 0, 0, 0, 6, 0, 0, 0, 24, 0, 0, 0, 25};
  EXPECT_EQ(successors_at(table, 1), (std::vector{24, 25, 26}));
  const Code lookup{0xab, 0, 0, 0, 0, 0, 0, 20, 0, 0, 0, 1, 0, 0, 0, 9, 0, 0, 0, 21};
  EXPECT_EQ(successors_at(lookup, 0), (std::vector{20, 21}));
}

TEST(Instructions, WideRetGoesBackAfterAnyJsr) {
  const Code code{0xa8, 0, 9, 0xc4, 0x84, 1, 0, 0, 1, 0xc4, 0xa9, 1, 0};  // jsr, iinc, ret
  EXPECT_EQ(successors_at(code, 3), std::vector{9});
  EXPECT_EQ(successors_at(code, 9), std::vector{3});
}

RC_GTEST_PROP(Instructions, AnyBytesAreDecodedInOrderOrRefused, (const Code& code)) {
  try {
    const Instructions instructions(code);
    int previous = -1;
    for (const Instruction& instruction : instructions.all()) {
      RC_ASSERT(instruction.index > previous);
      RC_ASSERT(instructions.at(instruction.index) == &instruction);
      previous = instruction.index;
    }
  } catch (const std::invalid_argument&) {
    RC_SUCCEED("refused");
  }
}

TEST(PoolEntries, ALongTakesTwoIndices) {
  const PoolEntries pool({5,  0, 0, 0, 0, 0, 0, 0, 1,   9, 0, 4, 0,   5, 7, 0, 6,
                          12, 0, 7, 0, 8, 1, 0, 1, 'C', 1, 0, 1, 'x', 1, 0, 1, 'J'});
  const MemberReference field = pool.field_at(3);
  EXPECT_EQ(field.class_name + field.name + field.descriptor, "CxJ");
  EXPECT_THROW(std::ignore = pool.field_at(2), std::invalid_argument);
  EXPECT_THROW(std::ignore = pool.field_at(4), std::invalid_argument);
}

TEST(Disassembly, ConstantsStandInPlaceOfTheirIndices) {
  const PoolEntries pool({3, 0x80, 0, 0, 1, 7, 0, 3, 1, 0, 2, '[', 'I'});
  const Code code{0x12, 1, 0xc5, 0, 2, 1, 0x10, 2};  // ldc multianewarray bipush
  EXPECT_EQ(disassemble(code, pool),
            (std::vector<std::string>{"0: 12 int 80000001", "2: c5 class [I 01", "6: 10 02"}));
  EXPECT_THROW(disassemble(Code{0x12, 3}, pool), std::invalid_argument);
  EXPECT_THROW(disassemble(Code{0x12, 4}, pool), std::invalid_argument);
}

TEST(ClassFile, IsRefusedIfCutOffAnywhere) {
  const Code bytes{0xca, 0xfe, 0xba, 0xbe, 0, 3, 0, 45, 0, 2, 1, 0, 1, 'I', 0, 0, 0, 0,
                   0,    0,    0,    0,    0, 1, 0, 8,  0, 1, 0, 1, 0, 0,   0, 0, 0, 0};
  const ClassFile file = ClassFile::parse(bytes);
  EXPECT_EQ(file.major_version, 45);
  EXPECT_EQ(file.fields.at(0).flags, 8);
  EXPECT_EQ(file.fields.at(0).descriptor, "I");
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_THROW(ClassFile::parse(std::span(bytes).first(size)), std::invalid_argument);
  }
}

}  // namespace
}  // namespace cts
