// A VM with a life of its own: a thread, classes, roots and output that no test asked for.
#include <chrono>
#include <cstdio>
#include <thread>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

void JNICALL keep_house(jvmtiEnv* /*env*/, JNIEnv* jni, void* /*argument*/) {
  constexpr std::array classes{"java/util/BitSet", "java/util/Stack", "java/util/PriorityQueue",
                               "java/util/Observable", "java/io/StreamTokenizer"};
  for (std::size_t round = 0;; ++round) {
    if (jni->PushLocalFrame(4) == JNI_OK) {
      jni->FindClass(classes[round % classes.size()]);
      jni->ExceptionClear();
      // Runs Java code that allocates, throws and takes a monitor.
      if (jclass stack = jni->FindClass("java/util/Stack")) {
        if (jobject empty = jni->NewObject(stack, jni->GetMethodID(stack, "<init>", "()V"))) {
          jni->CallObjectMethod(empty, jni->GetMethodID(stack, "pop", "()Ljava/lang/Object;"));
        }
      }
      jni->PopLocalFrame(nullptr);
    }
    jni->ExceptionClear();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

void JNICALL start_housekeeper(jvmtiEnv* env, JNIEnv* jni, jthread /*main*/) {
  std::puts("Lawful VM: a line on standard output");
  std::fputs("Lawful VM warning: a line on standard error, not all ASCII: \xff\n", stderr);
  std::fflush(stdout);
  jint count = 0;
  jthreadGroup* groups = nullptr;
  env->GetTopThreadGroups(&count, &groups);
  jclass type = jni->FindClass("java/lang/Thread");
  jmethodID create =
      jni->GetMethodID(type, "<init>", "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V");
  jthread thread = jni->NewObject(type, create, groups[0], jni->NewStringUTF("VM Housekeeper"));
  env->RunAgentThread(thread, keep_house, nullptr, JVMTI_THREAD_NORM_PRIORITY);
}

/// Its environment comes after the agent's first, so that it is never the VM's first.
void await_vm_init(Environment& /*created*/) {
  static std::atomic<bool> is_waiting = false;
  if (!is_waiting.exchange(true)) {
    jvmtiEnv* env = new_private_environment();
    jvmtiEventCallbacks callbacks{};
    callbacks.VMInit = start_housekeeper;
    env->SetEventCallbacks(&callbacks, sizeof callbacks);
    env->SetEventNotificationMode(JVMTI_ENABLE, JVMTI_EVENT_VM_INIT, nullptr);
  }
}

/// Reports each system class as a root of the VM's own as well.
Effect repeat_as_other_root() {
  return [](Call& call) {
    const jint result = call.proceed();
    if ((result & JVMTI_VISIT_ABORT) == 0) {
      call.in<jint>("kind") = JVMTI_HEAP_REFERENCE_OTHER;
      call.answer(result | call.repeat());
    }
  };
}

CTS_VARIANTS(housekeeping) {
  variant("freedom/own-thread-classes-and-output").on_new_environment = await_vm_init;
  variant("freedom/own-heap-roots")
      .also({Function::FollowReferences, HeapCallback::reference},
            is<jint>("kind", JVMTI_HEAP_REFERENCE_SYSTEM_CLASS), repeat_as_other_root());
}

}  // namespace
}  // namespace cts::faults
