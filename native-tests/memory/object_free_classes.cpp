#include "freed_tags.hpp"

// A VM need not unload classes.
CTS_TEST(object_free_classes, "ObjectFree comes for a class and its loader once they are unloaded",
         spec("ObjectFree"), recommended()) {
  offer_freed_tags(test);
}
