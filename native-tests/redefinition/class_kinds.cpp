#include "changes.hpp"

CHANGE_TEST(class_kinds, "A class of any kind can be changed, and its namesakes stay as they are") {
}
