// Narrow faults of allocation, collection, and an object's size and hash code.
#include <algorithm>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

CTS_VARIANTS(memory_function_faults) {
  using enum Function;
  fault(Allocate, "gives-a-block-for-zero", is<jlong>("size", 0), pass<jlong>("size", 1));
  fault(Allocate, "size-loses-high-bits", exceeds<jlong>("size", 0),
        [](Call& call) { call.in<jlong>("size") &= 0xffff'ffff; });
  fault(Deallocate, "refuses-null", is_null("mem"), fail_with(Error::NULL_POINTER));
  for (const Function function : {Allocate, GetObjectSize, GetObjectHashCode}) {
    fault(function, "refuses-start-phase", in_phase(JVMTI_PHASE_START),
          fail_with(Error::WRONG_PHASE));
  }
  fault(ForceGarbageCollection, "works-once", after(1), drop);
  fault_for(ForceGarbageCollection, "ignored-in", {"virtual-threads"}, drop);
  fault(SetHeapSamplingInterval, "ignores-zero", is<jint>("sampling_interval", 0), drop);
  fault(SetHeapSamplingInterval, "works-once", after(1), drop);
  fault(SetHeapSamplingInterval, "takes-words-for-bytes", exceeds<jint>("sampling_interval", 1),
        [](Call& call) { call.in<jint>("sampling_interval") /= 8; });
  fault(GetObjectHashCode, "changes-between-calls", always,
        alter<jint>("hash_code_ptr", [](jint& hash) {
          static std::atomic<jint> calls;
          hash ^= ++calls;
        }));
  fault(GetObjectSize, "same-for-all-arrays", has_type("object", "["), give<jlong>("size_ptr", 16));
}

CTS_VARIANTS(memory_event_faults) {
  using enum Event;
  fault(ObjectFree, "stops-after-100", after(100), drop);
  fault(SampledObjectAlloc, "lost-for-arrays", kind("arrays"), drop);
  fault(GarbageCollectionFinish, "sent-once", after(1), drop);
  for (const auto& [name, bit] :
       {std::pair<std::string, jint>{"oom-error", JVMTI_RESOURCE_EXHAUSTED_OOM_ERROR},
        {"java-heap", JVMTI_RESOURCE_EXHAUSTED_JAVA_HEAP}}) {
    fault(ResourceExhausted, "flags-lack-" + name, always, clear_bits("flags", bit));
  }
  fault(ObjectFree, "lost-for-negative-tags", unless(exceeds<jlong>("tag", 0)), drop);
  fault(SampledObjectAlloc, "lost-for-instances", unless(kind("arrays")), drop);
  fault(SampledObjectAlloc, "lost-for-strings", has_type("object", "Ljava/lang/String;"), drop);
  fault(SampledObjectAlloc, "lost-if-large", exceeds<jlong>("size", 1 << 20), drop);
  fault(SampledObjectAlloc, "stops-after-5000", after(5000), drop);
  fault(ResourceExhausted, "sent-once", after(1), drop);
  fault(ResourceExhausted, "flags-lack-threads", always,
        clear_bits("flags", JVMTI_RESOURCE_EXHAUSTED_THREADS));
  for (const Event event : {SampledObjectAlloc, ResourceExhausted}) {
    fault_for(event, "lost-in", {"threads-but-main", "virtual-threads"}, drop);
  }
  for (const Event event :
       {ObjectFree, GarbageCollectionStart, GarbageCollectionFinish, ResourceExhausted}) {
    fault(event, "lost-in-second-environment", in_second_environment, drop);
  }
}

}  // namespace
}  // namespace cts::faults
