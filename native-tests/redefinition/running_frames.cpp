#include "changes.hpp"

CHANGE_TEST(running_frames,
            "Active frames go on with their old code, constants and handlers, and invoke new code",
            also_virtual()) {}
