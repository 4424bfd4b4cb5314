#include "changes.hpp"

CHANGE_TEST(
    large_classes,
    "Constants, branches, handlers and lines hold in versions with large and disjoint pools",
    library("asm.jar")) {}
