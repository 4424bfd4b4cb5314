// The capabilities that concern objects, the collector and its limits.
#include "demonstration.hpp"

namespace {

/// A VM may try more than once before it gives up.
void show_first_exhaustion(Test& test) {
  static std::atomic_flag has_come;
  test.on<ResourceExhausted>([](const ResourceExhausted& event) {
    if (!has_come.test_and_set()) {
      const Section section("exhaustion");
      say(event);
    }
  });
}

}  // namespace

CTS_DEMONSTRATION(tag_objects, "A tag stays with its object", program("InFrame")) {
  test.at("in frame", [](Call& call) {
    jvmti().SetTag(call.object(), 0x1234'5678'9abc);
    say("tag", hex(jvmti().GetTag(call.object())));
    for (const TaggedObject& found : jvmti().GetObjectsWithTags({0x1234'5678'9abc})) {
      say("found", found.object);
    }
  });
}

CTS_DEMONSTRATION(generate_object_free_events, "The freeing of a tagged object is reported",
                  program("Doubling")) {
  test.require(Capability::tag_objects);
  // The event may come at any time before the VM's death.
  jvmti().print(Event::ObjectFree);
  jvmti().enable(Event::ObjectFree);
  test.set_up([] {
    jobject object = new_string("garbage");
    jvmti().SetTag(object, 42);
    const auto garbage = weak(object);
    jni()->DeleteLocalRef(object);
    for (int round = 0; round < 3; ++round) {
      jvmti().ForceGarbageCollection();
    }
    if (!same(garbage, nullptr)) {
      unsupported("the JVM did not free the object");
    }
  });
}

CTS_DEMONSTRATION(generate_garbage_collection_events, "A forced collection starts and finishes",
                  program("InFrame")) {
  static std::atomic<int> starts;
  static std::atomic<int> finishes;
  test.on<GarbageCollectionStart>([](const GarbageCollectionStart&) { ++starts; });
  test.on<GarbageCollectionFinish>([](const GarbageCollectionFinish&) { ++finishes; });
  test.at("in frame", [] {
    jvmti().ForceGarbageCollection();
    say("started", starts > 0, "finished", finishes > 0);
  });
}

CTS_DEMONSTRATION(generate_vm_object_alloc_events,
                  "An object that JNI allocates is reported once at most, as itself",
                  program("InFrame")) {
  test.trace(Event::VMObjectAlloc);
  test.at("in frame", [] { jni()->AllocObject(find_class("InFrame")); });
}

CTS_DEMONSTRATION(generate_sampled_object_alloc_events, "Some of many allocations are sampled",
                  program("Allocating")) {
  static std::atomic<bool> is_sampled;
  test.set_up([] { jvmti().SetHeapSamplingInterval(1024); });
  test.on<SampledObjectAlloc>([](const SampledObjectAlloc&) { is_sampled = true; });
  test.after([] { say("sampled", is_sampled.load()); });
}

CTS_DEMONSTRATION(generate_resource_exhaustion_heap_events, "A full heap is reported",
                  program("ExhaustingHeap"), option("-Xmx32m")) {
  show_first_exhaustion(test);
}

CTS_DEMONSTRATION(generate_resource_exhaustion_threads_events,
                  "A thread that cannot be created is reported", program("ExhaustingThreads")) {
  show_first_exhaustion(test);
}
