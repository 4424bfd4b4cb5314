#include "changes.hpp"

CHANGE_TEST(
    forbidden_changes,
    "A change of members, modifiers or inheritance is refused with its error, and has no effect",
    recommended(), library("asm.jar")) {}
