#include "watches.hpp"

CTS_TEST(repeated_access,
         "A read of a field of this is reported on every call, not only the first few",
         spec("SetFieldAccessWatch")) {
  test.require(Capability::generate_field_access_events);
  watch_classes(test, {"RepeatedAccess$Triple"});
  test.trace(Event::FieldAccess);
}
