#include "changes.hpp"

CHANGE_TEST(bad_class_files,
            "A class file that could not be loaded as the class is refused with its error, and has "
            "no effect",
            recommended(), library("asm.jar")) {}
