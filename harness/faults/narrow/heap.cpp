// Narrow faults of tags, heap walks and the events of memory.
#include <vector>

#include "faults/narrow/java_values.hpp"

namespace cts::faults {
namespace {

using Named = std::pair<std::string, jint>;

/// Changes a copy of the details that come with one kind of reference.
Effect alter_details(void (*change)(jvmtiHeapReferenceInfo&)) {
  return [change](Call& call) {
    auto& details = call.in<const jvmtiHeapReferenceInfo*>("info");
    jvmtiHeapReferenceInfo copy = *details;
    change(copy);
    details = &copy;
    call.proceed();
  };
}

/// Changes the last byte of a copy of an array argument.
void spoil_last_element(Call& call, std::string_view array, std::size_t bytes) {
  auto& given = call.in<const char*>(array);
  std::vector<char> copy(given, given + bytes);
  if (!copy.empty()) {
    copy.back() ^= 1;
    given = copy.data();
    call.proceed();
  }
}

void define_reference_faults() {
  const Subject reference{Function::FollowReferences, HeapCallback::reference};
  for (const auto& [name, number] : {Named{"class", 1},
                                     {"field", 2},
                                     {"array-element", 3},
                                     {"class-loader", 4},
                                     {"signers", 5},
                                     {"protection-domain", 6},
                                     {"interface", 7},
                                     {"static-field", 8},
                                     {"constant-pool", 9},
                                     {"superclass", 10},
                                     {"jni-global", 21},
                                     {"system-class", 22},
                                     {"stack-local", 24},
                                     {"jni-local", 25},
                                     {"thread", 26}}) {
    fault(reference, "lost-for-" + name, is<jint>("kind", number), drop);
    if (number < 10) {
      fault({Function::IterateOverObjectsReachableFromObject, HeapCallback::object_reference},
            "lost-for-" + name, is<jint>("kind", number), drop);
    }
  }
  using Details = jvmtiHeapReferenceInfo&;
  const auto wrong = [&](const std::string& what, jint number, void (*change)(Details)) {
    fault(reference, what + "-wrong", is<jint>("kind", number), alter_details(change));
  };
  const jint stack = JVMTI_HEAP_REFERENCE_STACK_LOCAL;
  const jint jni = JVMTI_HEAP_REFERENCE_JNI_LOCAL;
  wrong("field-index", JVMTI_HEAP_REFERENCE_FIELD, [](Details it) { ++it.field.index; });
  wrong("static-field-index", JVMTI_HEAP_REFERENCE_STATIC_FIELD,
        [](Details it) { ++it.field.index; });
  wrong("array-index", JVMTI_HEAP_REFERENCE_ARRAY_ELEMENT, [](Details it) { ++it.array.index; });
  wrong("stack-thread-tag", stack, [](Details it) { it.stack_local.thread_tag = 0; });
  wrong("stack-thread-id", stack, [](Details it) { ++it.stack_local.thread_id; });
  wrong("stack-depth", stack, [](Details it) { ++it.stack_local.depth; });
  wrong("stack-method", stack, [](Details it) { it.stack_local.method = nullptr; });
  wrong("stack-location", stack, [](Details it) { it.stack_local.location += 3; });
  wrong("stack-slot", stack, [](Details it) { ++it.stack_local.slot; });
  wrong("jni-thread-tag", jni, [](Details it) { it.jni_local.thread_tag = 0; });
  wrong("jni-thread-id", jni, [](Details it) { ++it.jni_local.thread_id; });
  wrong("jni-depth", jni, [](Details it) { ++it.jni_local.depth; });
  wrong("jni-method", jni, [](Details it) { it.jni_local.method = nullptr; });
  fault(reference, "new-referrer-tag-lost", unless(is_null("referrer_tag_ptr")), [](Call& call) {
    jlong copy = call.out<jlong>("referrer_tag_ptr");
    call.in<jlong*>("referrer_tag_ptr") = &copy;
    call.proceed();
  });
  fault(reference, "always-followed", always,
        [](Call& call) { call.answer(call.proceed() | JVMTI_VISIT_OBJECTS); });
  fault(reference, "abort-ignored", always,
        [](Call& call) { call.answer(call.proceed() & ~JVMTI_VISIT_ABORT); });
  fault(Function::FollowReferences, "ignores-initial-object", always,
        pass<jobject>("initial_object", nullptr));
}

void define_walk_faults(Function walk) {
  const Subject field{walk, HeapCallback::primitive_field};
  const Subject array{walk, HeapCallback::primitive_array};
  for (const auto& [name, bit] : {Named{"tagged", JVMTI_HEAP_FILTER_TAGGED},
                                  {"untagged", JVMTI_HEAP_FILTER_UNTAGGED},
                                  {"class-tagged", JVMTI_HEAP_FILTER_CLASS_TAGGED},
                                  {"class-untagged", JVMTI_HEAP_FILTER_CLASS_UNTAGGED}}) {
    fault(walk, "ignores-filter-" + name, always,
          [bit](Call& call) { call.in<jint>("heap_filter") &= ~bit; });
  }
  fault(walk, "ignores-class", always, pass<jclass>("klass", nullptr));
  define_value_faults(field, "value");
  fault(field, "lost-for-static", is<jint>("kind", JVMTI_HEAP_REFERENCE_STATIC_FIELD), drop);
  fault(field, "index-wrong", always,
        alter_details([](jvmtiHeapReferenceInfo& details) { ++details.field.index; }));
  for (const JavaType& type : java_types()) {
    if (type.code != 'L') {
      fault(array, "last-" + type.name + "-wrong", value_is(type.code), [type](Call& call) {
        spoil_last_element(call, "elements",
                           call.in<jint>("element_count") * size_of("j" + type.name));
      });
    }
  }
  fault(array, "lost-if-empty", is<jint>("element_count", 0), drop);
  fault({walk, HeapCallback::string}, "last-character-wrong", always, [](Call& call) {
    spoil_last_element(call, "value", call.in<jint>("value_length") * sizeof(jchar));
  });
}

CTS_VARIANTS(heap_walk_faults) {
  using enum Function;
  define_reference_faults();
  define_walk_faults(FollowReferences);
  define_walk_faults(IterateThroughHeap);
  fault({IterateThroughHeap, HeapCallback::iteration}, "lost-for-arrays",
        exceeds<jint>("length", -1), drop);
  fault({IterateOverReachableObjects, HeapCallback::stack_reference}, "method-null", always,
        give<jmethodID>("method", nullptr));
  for (const Function walk : {IterateOverHeap, IterateOverInstancesOfClass}) {
    for (const auto& [name, filter] :
         {Named{"tagged", JVMTI_HEAP_OBJECT_TAGGED}, {"untagged", JVMTI_HEAP_OBJECT_UNTAGGED}}) {
      fault(walk, "ignores-filter-" + name, is<jint>("object_filter", filter),
            pass<jint>("object_filter", JVMTI_HEAP_OBJECT_EITHER));
    }
  }
}

CTS_VARIANTS(tag_faults) {
  using enum Function;
  fault(SetTag, "cannot-untag", is<jlong>("tag", 0), drop);
  fault(SetTag, "ignores-negative-tags", unless(exceeds<jlong>("tag", -1)), drop);
  fault(SetTag, "ignores-arrays", has_type("object", "["), drop);
  fault(SetTag, "ignores-class-objects", has_type("object", "Ljava/lang/Class;"), drop);
  fault(SetTag, "holds-only-1000", after(1000), drop);
  fault(
      SetTag, "cannot-retag",
      [](Call& call) {
        jlong tag = 0;
        real().GetTag(call.env(), call.in<jobject>("object"), &tag);
        return tag != 0 && call.in<jlong>("tag") != 0;
      },
      drop);
  fault(SetTag, "keeps-object-alive", &Call::succeeds,
        [](Call& call) { current_jni()->NewGlobalRef(call.in<jobject>("object")); });
  fault(GetObjectsWithTags, "tags-in-other-order", always,
        edit("tag_result_ptr", reverse_elements));
  for (const std::string_view output : {"object_result_ptr", "tag_result_ptr"}) {
    fault(GetObjectsWithTags, "refuses-null-" + std::string(output), is_null(output),
          fail_with(Error::NULL_POINTER));
  }
  fault(GetObjectHashCode, "changes-between-calls", always,
        alter<jint>("hash_code_ptr", [](jint& hash) {
          static std::atomic<jint> calls;
          hash ^= ++calls;
        }));
  fault(GetObjectSize, "same-for-all-arrays", has_type("object", "["), give<jlong>("size_ptr", 16));
  fault(Event::ObjectFree, "stops-after-100", after(100), drop);
  fault(Event::SampledObjectAlloc, "lost-for-arrays", kind("arrays"), drop);
  fault(Event::GarbageCollectionFinish, "sent-once", after(1), drop);
  for (const auto& [name, bit] : {Named{"oom-error", JVMTI_RESOURCE_EXHAUSTED_OOM_ERROR},
                                  {"java-heap", JVMTI_RESOURCE_EXHAUSTED_JAVA_HEAP}}) {
    fault(Event::ResourceExhausted, "flags-lack-" + name, always, clear_bits("flags", bit));
  }
}

}  // namespace
}  // namespace cts::faults
