#include "jni_fields.hpp"
#include "testing/native_threads.hpp"

CTS_TEST(jni_without_frames,
         "An attached thread that has no Java frame can use a watched field through JNI",
         spec("SetFieldAccessWatch"), spec("SetFieldModificationWatch")) {
  test.require(both_watch_capabilities);
  watch_classes(test, {"Counter"});
  test.on<FieldAccess>(
      [](const FieldAccess& event) { say("access", Field{event.field_klass, event.field}); });
  test.on<FieldModification>(
      [](const FieldModification& event) { say("modify", Field{event.field_klass, event.field}); });
  test.at("touch from an attached thread", [] {
    run_on_native_thread([] {
      const Attachment attachment("attached");
      const Field field = find_field("Counter.shared");
      write_field(field, nullptr, jint{9});
      say("read", read_field(field, nullptr));
      call_java("Counter.mark");
    });
  });
}
