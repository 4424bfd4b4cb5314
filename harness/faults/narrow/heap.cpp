// Narrow faults of tags and heap walks.
#include <algorithm>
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
      fault({Function::IterateOverReachableObjects, HeapCallback::object_reference},
            "lost-for-" + name, is<jint>("kind", number), drop);
    } else if (number > 20) {
      const bool is_in_frame =
          number == JVMTI_HEAP_REFERENCE_STACK_LOCAL || number == JVMTI_HEAP_REFERENCE_JNI_LOCAL;
      fault({Function::IterateOverReachableObjects,
             is_in_frame ? HeapCallback::stack_reference : HeapCallback::root},
            "lost-for-" + name, is<jint>("kind", number - 20), drop);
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
  wrong("high-array-index", JVMTI_HEAP_REFERENCE_ARRAY_ELEMENT,
        [](Details it) { it.array.index &= 0xffff; });
  wrong("constant-pool-index", JVMTI_HEAP_REFERENCE_CONSTANT_POOL,
        [](Details it) { --it.constant_pool.index; });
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
  fault(
      reference, "lost-for-self-references",
      [](Call& call) { return call.in<jlong*>("tag_ptr") == call.in<jlong*>("referrer_tag_ptr"); },
      drop);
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
  fault(array, "lost-if-large", exceeds<jint>("element_count", 0xffff), drop);
  fault({walk, HeapCallback::string}, "lost-if-empty", is<jint>("value_length", 0), drop);
  fault({walk, HeapCallback::string}, "ends-at-nul", always, [](Call& call) {
    const auto* text = call.in<const jchar*>("value");
    jint& length = call.in<jint>("value_length");
    length = static_cast<jint>(std::find(text, text + length, 0) - text);
  });
  fault({walk, HeapCallback::string}, "last-character-wrong", always, [](Call& call) {
    spoil_last_element(call, "value", call.in<jint>("value_length") * sizeof(jchar));
  });
}

/// The faults that any callback of any walk can have.
void define_callback_faults(const Subject& callback) {
  fault(callback, "user-data-null", always, pass<void*>("user_data", nullptr));
  fault(callback, "cannot-clear-tag", always, [](Call& call) {
    const jlong before = call.out<jlong>("tag_ptr");
    call.proceed();
    jlong& tag = call.out<jlong>("tag_ptr");
    tag = tag != 0 ? tag : before;
  });
  fault(callback, "new-tag-loses-high-bits", always, [](Call& call) {
    const jlong before = call.out<jlong>("tag_ptr");
    call.proceed();
    jlong& tag = call.out<jlong>("tag_ptr");
    tag = tag != before ? static_cast<jint>(tag) : tag;
  });
}

CTS_VARIANTS(heap_walk_faults) {
  using enum Function;
  for (const Subject& callback : heap_callbacks()) {
    define_callback_faults(callback);
  }
  for (const Subject& callback : std::vector<Subject>{
           {FollowReferences, HeapCallback::reference},
           {IterateThroughHeap, HeapCallback::iteration},
           {IterateOverHeap, HeapCallback::object},
           {IterateOverInstancesOfClass, HeapCallback::object},
           {IterateOverReachableObjects, HeapCallback::object_reference},
           {IterateOverObjectsReachableFromObject, HeapCallback::object_reference}}) {
    fault(callback, "stops-after-65536", after(65'536), drop);
  }
  for (const std::string_view callback :
       {"heap_root_callback", "stack_ref_callback", "object_ref_callback"}) {
    fault(IterateOverReachableObjects, "refuses-null-" + std::string(callback), is_null(callback),
          fail_with(Error::NULL_POINTER));
  }
  fault(IterateOverReachableObjects, "walks-twice", always, twice);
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
  fault(GetObjectsWithTags, "reads-only-100-tags", exceeds<jint>("tag_count", 100),
        pass<jint>("tag_count", 100));
  fault(
      GetObjectsWithTags, "wrong-error-for-zero",
      [](Call& call) {
        const auto* tags = call.in<const jlong*>("tags");
        return tags != nullptr && call.in<jint>("tag_count") > 0 && tags[0] == 0;
      },
      fail_with(Error::INVALID_OBJECT));
  fault(GetObjectsWithTags, "gives-at-most-1000", always,
        alter<jint>("count_ptr", [](jint& count) { count = std::min(count, 1000); }));
  for (const Function function : {SetTag, GetTag}) {
    fault(function, "refuses-start-phase", in_phase(JVMTI_PHASE_START),
          fail_with(Error::WRONG_PHASE));
  }
  fault_for(SetTag, "ignored-in", {"threads-but-main", "virtual-threads"}, drop);
  fault(GetTag, "zero-for-strings", has_type("object", "Ljava/lang/String;"),
        give<jlong>("tag_ptr", 0));
}

}  // namespace
}  // namespace cts::faults
