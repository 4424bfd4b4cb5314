#include "changes.hpp"

CHANGE_TEST(modern_classes,
            "Records, sealed classes and nestmates take new code and stay what they are",
            since(17)) {}
