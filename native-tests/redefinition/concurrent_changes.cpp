#include "changes.hpp"

CHANGE_TEST(concurrent_changes, "Threads that change classes at the same time each get their way") {
}
