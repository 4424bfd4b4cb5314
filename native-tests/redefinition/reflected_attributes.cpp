#include "changes.hpp"

CHANGE_TEST(reflected_attributes,
            "A change replaces, removes or adds annotations, parameter names and thrown types",
            library("asm.jar")) {}
