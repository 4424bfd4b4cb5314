#include "freed_tags.hpp"

CTS_TEST(object_free,
         "ObjectFree comes once, with the latest tag, for each tagged object that dies",
         spec("ObjectFree")) {
  offer_freed_tags(test);
}
