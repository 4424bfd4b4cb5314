// Finding the test's tokens among the references that a heap walk reports from stacks.
#pragma once

#include "testing/cts.hpp"

struct StackRoot {
  jlong tag;
  jlong thread_tag;
  jint depth;
  jmethodID method;
  jint slot;
  // IterateOverReachableObjects has neither of these.
  std::optional<jlong> thread_id;
  std::optional<jlocation> location;
};

struct Walk {
  std::vector<StackRoot> roots;
  /// The tags that a reference of any kind led to.
  std::vector<jlong> reached;
};

/// A token's tag is its position here, from 1. Any other tag is negative.
inline std::vector<std::string> token_names;

inline std::string token_name(jlong tag) { return token_names.at(tag - 1); }

/// Serves Agent.call("tag", token, name) and Agent.call("collect"). One thread at a time may tag.
inline void serve_tokens(Test& test) {
  test.require(Capability::tag_objects);
  test.at("tag", [](Call& call) {
    token_names.push_back(call.text(1));
    jvmti().SetTag(call.object(0), std::ssize(token_names));
  });
  test.at("collect", [] { jvmti().ForceGarbageCollection(); });
}

/// A virtual thread's stack is no root, so only a walk of the whole heap is sure to come to it.
enum class Reach : std::uint16_t { roots = 0, whole_heap = JVMTI_VISIT_OBJECTS };

template <Reach reach>
Walk follow_references() {
  jvmtiHeapCallbacks callbacks{};
  callbacks.heap_reference_callback =
      [](jvmtiHeapReferenceKind kind, const jvmtiHeapReferenceInfo* info, jlong /*class_tag*/,
         jlong /*referrer_class_tag*/, jlong /*size*/, jlong* tag, jlong* /*referrer_tag*/,
         jint /*length*/, void* user_data) {
        Walk& walk = *static_cast<Walk*>(user_data);
        if (*tag > 0) {
          walk.reached.push_back(*tag);
        }
        if (*tag > 0 && kind == JVMTI_HEAP_REFERENCE_STACK_LOCAL) {
          const jvmtiHeapReferenceInfoStackLocal& local = info->stack_local;
          walk.roots.push_back({*tag, local.thread_tag, local.depth, local.method, local.slot,
                                local.thread_id, local.location});
        }
        return static_cast<jint>(reach);
      };
  Walk walk;
  jvmti().FollowReferences(0, nullptr, nullptr, &callbacks, &walk);
  return walk;
}

inline Walk iterate_over_reachable_objects() {
  const jvmtiStackReferenceCallback callback =
      [](jvmtiHeapRootKind kind, jlong /*class_tag*/, jlong /*size*/, jlong* tag, jlong thread_tag,
         jint depth, jmethodID method, jint slot, void* user_data) {
        if (*tag > 0 && kind == JVMTI_HEAP_ROOT_STACK_LOCAL) {
          static_cast<Walk*>(user_data)->roots.push_back(
              {*tag, thread_tag, depth, method, slot, std::nullopt, std::nullopt});
        }
        return JVMTI_ITERATION_CONTINUE;
      };
  Walk walk;
  jvmti().IterateOverReachableObjects(nullptr, callback, nullptr, &walk);
  return walk;
}

/// False for an operand, to which a VM may give any slot outside the variables.
inline bool is_variable(const StackRoot& root) {
  return root.slot >= 0 && root.slot < bookkeeping().GetMaxLocals(root.method);
}

/// What in the root's description disagrees with the thread and its stack.
inline std::string discrepancies(const StackRoot& root, jthread thread) {
  const Location frame = bookkeeping().GetFrameLocation(thread, root.depth);
  const jlong id = call_java(find_method("java/lang/Thread.getId"), thread).bits.j;
  return words(root.thread_tag != jvmti().GetTag(thread) ? "(wrong thread tag)" : "",
               root.thread_id.value_or(id) != id ? "(wrong thread id)" : "",
               root.method != frame.method ? "(wrong depth or method)" : "",
               root.location.value_or(frame.index) != frame.index ? "(wrong location)" : "");
}
