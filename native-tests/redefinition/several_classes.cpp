#include "changes.hpp"

CHANGE_TEST(several_classes,
            "One call changes every class in its list, or none if one is unmodifiable") {}
