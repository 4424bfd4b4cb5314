#include "jni_fields.hpp"

CTS_TEST(jni_access, "Each JNI function that reads a watched field sends FieldAccess",
         spec("SetFieldAccessWatch"), spec("FieldAccess"), program("JniCopying"), also_virtual()) {
  test.require(Capability::generate_field_access_events);
  watch_copying(test);
  test.trace(Event::FieldAccess);
}
