#include "jni_fields.hpp"

CTS_TEST(collection_in_callback,
         "A collection in a field callback spoils neither the event's objects nor the access",
         spec("FieldAccess.object"), spec("FieldModification.new_value"),
         spec("ForceGarbageCollection"), also_virtual()) {
  test.require(both_watch_capabilities);
  watch_classes(test, {"Link"});
  on_both_events(test, [](const auto& event) {
    jvmti().ForceGarbageCollection();
    say(event);
  });
}

CTS_NATIVE(Link, relink)(JNIEnv* /*env*/, jobject link, jobject other)->void {
  const Field next = find_field("Link.next");
  write_field(next, link, read_field(next, other));
}
