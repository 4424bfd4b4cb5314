#include "changes.hpp"

CHANGE_TEST(hot_code, "A hot loop that may have inlined a method invokes its new version at once") {
}
