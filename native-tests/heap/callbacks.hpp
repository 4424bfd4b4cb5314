// The nine heap callbacks. Each makes a Report, and objects to arguments that can never be right.
#pragma once

#include <set>

#include "report.hpp"

enum class Control : std::uint16_t {
  skip = 0,
  follow = JVMTI_VISIT_OBJECTS,
  abort = JVMTI_VISIT_ABORT,
  abort_and_follow = JVMTI_VISIT_ABORT | JVMTI_VISIT_OBJECTS
};

/// Where the callbacks of the running walk deliver. The user data cannot lead there, since it is
/// under test.
struct Receiver {
  std::function<Control(const Report&)> receive;
  const void* user_data = nullptr;
  std::set<std::string> complaints{};
  std::atomic<bool> is_busy = false;
};

inline Receiver* receiver = nullptr;

namespace callbacks {

inline void demand(bool holds, const char* complaint) {
  if (!holds) {
    receiver->complaints.insert(complaint);
  }
}

inline jint deliver(const Report& report, const void* user_data) {
  demand(!receiver->is_busy.exchange(true), "two callbacks ran at once");
  demand(user_data == receiver->user_data, "a callback got other user data");
  const Control control = receiver->receive(report);
  receiver->is_busy = false;
  return static_cast<jint>(control);
}

inline jvmtiIterationControl deliver_legacy(const Report& report, const void* user_data) {
  const jint flags = deliver(report, user_data);
  if ((flags & JVMTI_VISIT_ABORT) != 0) {
    return JVMTI_ITERATION_ABORT;
  }
  return flags == 0 && report.item != Item::object ? JVMTI_ITERATION_IGNORE
                                                   : JVMTI_ITERATION_CONTINUE;
}

inline Item item_of(jint kind) {
  if (kind == JVMTI_HEAP_REFERENCE_STACK_LOCAL || kind == JVMTI_HEAP_REFERENCE_JNI_LOCAL) {
    return Item::frame_root;
  }
  return kind >= JVMTI_HEAP_REFERENCE_JNI_GLOBAL ? Item::root : Item::reference;
}

inline bool has_index(jint kind) {
  return kind == JVMTI_HEAP_REFERENCE_FIELD || kind == JVMTI_HEAP_REFERENCE_STATIC_FIELD ||
         kind == JVMTI_HEAP_REFERENCE_ARRAY_ELEMENT || kind == JVMTI_HEAP_REFERENCE_CONSTANT_POOL;
}

inline void add_details(Report& report, const jvmtiHeapReferenceInfo* info) {
  demand((info != nullptr) == (has_index(report.kind) || report.item == Item::frame_root),
         "details came with a kind that has none, or were missing");
  if (info != nullptr && report.kind == JVMTI_HEAP_REFERENCE_STACK_LOCAL) {
    const auto& [thread_tag, thread_id, depth, method, location, slot] = info->stack_local;
    report.frame = {thread_tag, thread_id, depth, method, location, slot};
  } else if (info != nullptr && report.kind == JVMTI_HEAP_REFERENCE_JNI_LOCAL) {
    const auto& [thread_tag, thread_id, depth, method] = info->jni_local;
    report.frame = {thread_tag, thread_id, depth, method};
  } else if (info != nullptr) {
    // The three structs that hold an index are alike.
    report.index = info->field.index;
  }
}

inline jint JNICALL iteration(jlong class_tag, jlong size, jlong* tag_ptr, jint length,
                              void* user_data) {
  return deliver({Item::object, tag_ptr, class_tag, *tag_ptr, size, length}, user_data);
}

inline jint JNICALL reference(jvmtiHeapReferenceKind kind, const jvmtiHeapReferenceInfo* info,
                              jlong class_tag, jlong referrer_class_tag, jlong size, jlong* tag_ptr,
                              jlong* referrer_tag_ptr, jint length, void* user_data) {
  Report report{item_of(kind), tag_ptr, class_tag, *tag_ptr, size, length, kind};
  add_details(report, info);
  if (report.item == Item::reference) {
    report.referrer_tag_ptr = referrer_tag_ptr;
    report.referrer_tag = *referrer_tag_ptr;
    report.referrer_class_tag = referrer_class_tag;
  } else {
    demand(referrer_tag_ptr == nullptr && referrer_class_tag == 0, "a root had a referrer");
  }
  return deliver(report, user_data);
}

inline jint JNICALL primitive_field(jvmtiHeapReferenceKind kind, const jvmtiHeapReferenceInfo* info,
                                    jlong class_tag, jlong* tag_ptr, jvalue value,
                                    jvmtiPrimitiveType type, void* user_data) {
  Report report{Item::primitive_field, tag_ptr, class_tag};
  report.kind = kind;
  report.value = {static_cast<char>(type), value};
  add_details(report, info);
  return deliver(report, user_data);
}

inline jint JNICALL primitive_array(jlong class_tag, jlong size, jlong* tag_ptr, jint count,
                                    jvmtiPrimitiveType type, const void* elements,
                                    void* user_data) {
  Report report{Item::primitive_array, tag_ptr, class_tag, *tag_ptr, size, count};
  report.value = {static_cast<char>(type), {}};
  report.elements = elements;
  return deliver(report, user_data);
}

inline jint JNICALL string(jlong class_tag, jlong size, jlong* tag_ptr, const jchar* value,
                           jint length, void* user_data) {
  Report report{Item::string, tag_ptr, class_tag, *tag_ptr, size, length};
  report.value = {'C', {}};
  report.elements = value;
  return deliver(report, user_data);
}

inline jint widened(jvmtiHeapRootKind kind) {
  return kind - JVMTI_HEAP_ROOT_JNI_GLOBAL + jint{JVMTI_HEAP_REFERENCE_JNI_GLOBAL};
}

inline jvmtiIterationControl JNICALL object(jlong class_tag, jlong size, jlong* tag_ptr,
                                            void* user_data) {
  return deliver_legacy({Item::object, tag_ptr, class_tag, *tag_ptr, size}, user_data);
}

inline jvmtiIterationControl JNICALL root(jvmtiHeapRootKind kind, jlong class_tag, jlong size,
                                          jlong* tag_ptr, void* user_data) {
  demand(item_of(widened(kind)) == Item::root, "the root callback got a root in a frame");
  return deliver_legacy({Item::root, tag_ptr, class_tag, *tag_ptr, size, {}, widened(kind)},
                        user_data);
}

inline jvmtiIterationControl JNICALL stack_reference(jvmtiHeapRootKind kind, jlong class_tag,
                                                     jlong size, jlong* tag_ptr, jlong thread_tag,
                                                     jint depth, jmethodID method, jint slot,
                                                     void* user_data) {
  demand(item_of(widened(kind)) == Item::frame_root, "the stack callback got another root");
  Report report{Item::frame_root, tag_ptr, class_tag, *tag_ptr, size, {}, widened(kind)};
  report.frame = {thread_tag, {}, depth, method, {}, slot};
  return deliver_legacy(report, user_data);
}

inline jvmtiIterationControl JNICALL object_reference(jvmtiObjectReferenceKind kind,
                                                      jlong class_tag, jlong size, jlong* tag_ptr,
                                                      jlong referrer_tag, jint index,
                                                      void* user_data) {
  demand(has_index(kind) || index == -1, "a kind that has no index came with one");
  Report report{Item::reference, tag_ptr, class_tag, *tag_ptr, size, {}, kind, index};
  report.referrer_tag = referrer_tag;
  return deliver_legacy(report, user_data);
}

}  // namespace callbacks
