#include "changes.hpp"

CHANGE_TEST(forbidden_attributes,
            "NestHost, NestMembers, Record and PermittedSubclasses may be kept but not changed",
            recommended(), since(11), library("asm.jar")) {
  test.at("release", [](Call& call) { call.answer(jdk()); });
}
