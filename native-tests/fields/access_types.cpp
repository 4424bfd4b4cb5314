#include "jni_fields.hpp"

CTS_TEST(access_types, "getfield and getstatic send FieldAccess for a watched field of any type",
         spec("FieldAccess"), spec("SetFieldAccessWatch"), program("BytecodeCopying"),
         also_virtual()) {
  test.require(Capability::generate_field_access_events);
  watch_copying(test);
  test.trace(Event::FieldAccess);
  test.cold_and_warm();
}
