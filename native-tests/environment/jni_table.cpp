#include <thread>

#include "testing/cts.hpp"
#include "testing/native_threads.hpp"

namespace {

thread_local jint interceptions = 0;

/// Counts the calls of one function of the table, and passes them on.
template <auto slot>
struct Interceptor;

template <typename Result, typename... Arguments,
          Result (JNICALL* jniNativeInterface::*slot)(JNIEnv*, Arguments...)>
struct Interceptor<slot> {
  static inline Result(JNICALL* original)(JNIEnv*, Arguments...);

  static Result JNICALL call(JNIEnv* env, Arguments... arguments) {
    ++interceptions;
    return original(env, arguments...);
  }

  static void install(jniNativeInterface& table) { original = std::exchange(table.*slot, call); }
};

/// The first and the last function of JDK 8's table, and those that a VM may replace with its own
/// quick versions.
void intercept(const Jvmti& env) {
  const auto table = env.GetJNIFunctionTable();
  Interceptor<&jniNativeInterface::GetVersion>::install(*table);
  Interceptor<&jniNativeInterface::GetIntField>::install(*table);
  Interceptor<&jniNativeInterface::GetDoubleField>::install(*table);
  Interceptor<&jniNativeInterface::GetStringLength>::install(*table);
  Interceptor<&jniNativeInterface::GetObjectRefType>::install(*table);
  env.SetJNIFunctionTable(table.get());
  // The VM has its own copy by now.
  table->GetVersion = nullptr;
}

void call_intercepted_functions(const char* when) {
  jobject idle = jni()->AllocObject(find_class("Idle"));
  jfieldID whole = find_field("Idle.whole").id;
  jfieldID real = find_field("Idle.real").id;
  jni()->SetIntField(idle, whole, -7);
  jni()->SetDoubleField(idle, real, 0.5);
  auto* text = static_cast<jstring>(new_string("four"));
  interceptions = 0;
  const std::string results =
      words(jni()->GetVersion() >= JNI_VERSION_1_8, jni()->GetIntField(idle, whole),
            jni()->GetDoubleField(idle, real), jni()->GetStringLength(text),
            jni()->GetObjectRefType(idle) == JNILocalRefType);
  const jint count = interceptions;
  say(when, results, "intercepted", count);
}

}  // namespace

CTS_TEST(jni_table, "A new JNI function table holds for all threads, present and future",
         spec("SetJNIFunctionTable"), spec("GetJNIFunctionTable"), also_virtual(),
         program("Idle")) {
  test.set_up([] {
    const auto original = jvmti().GetJNIFunctionTable();
    jvmti().GetJNIFunctionTable()->GetVersion = nullptr;
    call_intercepted_functions("a copy is changed:");
    Signal attached;
    Signal replaced;
    std::thread present([&] {
      const Attachment attachment("present");
      attached.raise();
      replaced.await();
      guarded([] { call_intercepted_functions("replaced:"); });
    });
    attached.await();
    guarded([] { intercept(jvmti()); });
    replaced.raise();
    present.join();
    call_intercepted_functions("replaced:");
    run_on_native_thread([] {
      const Attachment attachment("future");
      call_intercepted_functions("replaced:");
    });
    const auto modified = Environment::create().GetJNIFunctionTable();
    say("another environment gets the new table:",
        modified->GetVersion == Interceptor<&jniNativeInterface::GetVersion>::call,
        "with the rest as it was:", modified->FindClass == original->FindClass);
    jvmti().SetJNIFunctionTable(original.get());
    call_intercepted_functions("restored:");
  });
}

CTS_TEST(jni_table_at_start, "A JNI function table that is set in the start phase stays",
         spec("SetJNIFunctionTable"), spec("VMStart"), program("Idle")) {
  jvmti().handle<VMStart>([](const VMStart&) { intercept(jvmti()); });
  jvmti().enable(Event::VMStart);
  test.set_up([] { call_intercepted_functions("live:"); });
}

CTS_TEST(jni_table_at_early_start, "A JNI function table that is set at an early start stays",
         spec("SetJNIFunctionTable"), spec("VMStart"), since(9), program("Idle"),
         expected("jni_table_at_start")) {
  test.require(Capability::generate_early_vmstart);
  jni_table_at_start_body(test);
}
