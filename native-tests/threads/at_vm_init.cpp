#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

namespace {

/// The last classes on the way up from the object's class, from the named one on.
std::string hierarchy_from(std::string_view first, jobject object) {
  std::vector<std::string> signatures;
  for (jclass at = jni()->GetObjectClass(object); at != nullptr; at = jni()->GetSuperclass(at)) {
    std::string signature = jvmti().GetClassSignature(at).signature;
    const bool is_prepared = (jvmti().GetClassStatus(at) & JVMTI_CLASS_STATUS_PREPARED) != 0;
    if (!signatures.empty() || signature == first) {
      signatures.push_back(words(signature, is_prepared ? "" : "unprepared"));
    }
  }
  return show_list(signatures);
}

}  // namespace

CTS_TEST(at_vm_init, "At VMInit a debugger can read the thread, its group and its loader",
         spec("VMInit"), spec("GetThreadInfo"), spec("GetThreadGroupInfo")) {
  jvmti().handle<VMInit>([](const VMInit& event) {
    const ThreadInfo thread = jvmti().GetThreadInfo(event.thread);
    const ThreadGroupInfo group = jvmti().GetThreadGroupInfo(thread.thread_group);
    say(thread.name, state_of(event.thread), "priority", thread.priority, "daemon",
        thread.is_daemon);
    say("group up to", group.max_priority, "with",
        own_threads(jvmti().GetThreadGroupChildren(thread.thread_group).threads));
    say("listed", own_threads(jvmti().GetAllThreads()));
    say("thread", hierarchy_from("Ljava/lang/Thread;", event.thread));
    say("group", hierarchy_from("Ljava/lang/ThreadGroup;", thread.thread_group));
    say("loader", hierarchy_from("Ljava/lang/ClassLoader;", thread.context_class_loader));
    name_object("the thread at VMInit", event.thread);
    name_object("the group at VMInit", thread.thread_group);
    name_object("the loader at VMInit", thread.context_class_loader);
  });
  jvmti().enable(Event::VMInit);
}
