#include "testing/cts.hpp"

CTS_TEST(unescaped_local, "An object that never leaves its frame is reported as a stack local",
         spec("FollowReferences"), spec("jvmtiHeapReferenceInfoStackLocal")) {
  test.require(Capability::tag_objects);
  test.at("count", [](Call& call) {
    jvmtiHeapCallbacks callbacks{};
    callbacks.heap_reference_callback =
        [](jvmtiHeapReferenceKind kind, const jvmtiHeapReferenceInfo* info, jlong class_tag,
           jlong /*referrer_class_tag*/, jlong /*size*/, jlong* /*tag*/, jlong* /*referrer_tag*/,
           jint /*length*/, void* slots) {
          if (kind == JVMTI_HEAP_REFERENCE_STACK_LOCAL && class_tag != 0) {
            static_cast<std::vector<jint>*>(slots)->push_back(info->stack_local.slot);
          }
          return 0;
        };
    std::vector<jint> slots;
    jvmti().SetTag(call.klass(), 1);
    jvmti().FollowReferences(0, nullptr, nullptr, &callbacks, &slots);
    say("slots that hold one:", slots);
  });
  test.cold_and_warm(200'000);
}
