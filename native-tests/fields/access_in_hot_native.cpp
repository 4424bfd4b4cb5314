#include "hot_native.hpp"

CTS_TEST(access_in_hot_native,
         "A much-called native method that starts to watch a field reports its own read",
         spec("SetFieldAccessWatch"), program("HotNative")) {
  watch_inside_hot_native(test, Capability::generate_field_access_events, Event::FieldAccess);
}
