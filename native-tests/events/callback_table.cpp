#include <cstddef>

#include "sites.hpp"

template <char table>
static void JNICALL say_entry(jvmtiEnv* /*env*/, JNIEnv* /*jni_env*/, jthread /*thread*/,
                              jmethodID method) {
  if (show(method) == "Sites.copy()I") {
    say("entry callback of table", table);
  }
}

template <char table>
static void JNICALL say_exit(jvmtiEnv* /*env*/, JNIEnv* /*jni_env*/, jthread /*thread*/,
                             jmethodID method, jboolean /*by_exception*/, jvalue /*value*/) {
  if (show(method) == "Sites.copy()I") {
    say("exit callback of table", table);
  }
}

template <char table>
static jvmtiEventCallbacks method_callbacks() {
  jvmtiEventCallbacks callbacks{};
  callbacks.MethodEntry = say_entry<table>;
  callbacks.MethodExit = say_exit<table>;
  return callbacks;
}

static void install(const jvmtiEventCallbacks* callbacks,
                    std::size_t size = sizeof(jvmtiEventCallbacks)) {
  jvmti().check<Function::SetEventCallbacks>(callbacks, static_cast<jint>(size));
}

static void call_after(std::string_view change) {
  say(change);
  call_java("Sites.copy");
}

CTS_TEST(callback_table, "SetEventCallbacks copies a table that replaces the whole of the last",
         spec("SetEventCallbacks"), spec("enablingevents"), program("Driven")) {
  require_events({Event::MethodEntry, Event::MethodExit});
  test.at("drive", [] {
    jvmti().enable(Event::MethodEntry);
    call_after("entry enabled, with no table");
    jvmtiEventCallbacks callbacks = method_callbacks<'A'>();
    install(&callbacks);
    call_after("table A");
    jvmti().enable(Event::MethodExit);
    call_after("exit enabled");
    callbacks = method_callbacks<'B'>();
    call_after("the agent's copy changed");
    install(&callbacks);
    call_after("table B");
    install(&callbacks, offsetof(jvmtiEventCallbacks, MethodExit));
    call_after("a size that ends before exit");
    callbacks.MethodEntry = nullptr;
    install(&callbacks);
    call_after("a null for entry");
    install(nullptr);
    call_after("a null table");
    callbacks = method_callbacks<'C'>();
    install(&callbacks);
    call_after("table C");
    install(&callbacks, 0);
    call_after("a size of 0");
    const std::array<jvmtiEventCallbacks, 4> of_later_version{method_callbacks<'D'>()};
    install(of_later_version.data(), sizeof of_later_version);
    call_after("table D, which is larger than the VM's");
  });
}
