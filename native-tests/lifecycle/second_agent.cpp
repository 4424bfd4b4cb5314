// How the VM starts and stops an agent, seen through the one in companion/.
#include <dlfcn.h>
#include <unistd.h>

#include <filesystem>

#include "companion/companion.hpp"
#include "testing/cts.hpp"

namespace {

std::string companion_path() {
  Dl_info self{};
  dladdr(reinterpret_cast<void*>(&companion_path), &self);
  return std::filesystem::absolute(self.dli_fname).parent_path().parent_path() /
         "tools/companion.so";
}

Companion& companion() {
  void* library = dlopen(companion_path().c_str(), RTLD_NOW);
  if (library == nullptr) {
    throw Failure(words("cannot open", companion_path()));
  }
  return *static_cast<Companion*>(dlsym(library, "cts_companion"));
}

Trait with_companion(const std::string& suffix) {
  return option("-agentpath:" + companion_path() + suffix);
}

Trait self_attach() { return option("-Djdk.attach.allowAttachSelf=true"); }

std::string show_options(const char* options) {
  return options != nullptr ? in_quotes(options) : "null";
}

void report_unloading() {
  companion().on_unload = [](JavaVM* unloading) {
    const Section section("companion");
    guarded([&] { say("unloaded by this VM:", unloading == vm(), "in", jvmti().GetPhase()); });
  };
}

void report_loading(Test& test) {
  test.set_up([] {
    const Section section("companion");
    say("loads", companion().loads, "by this VM:", companion().vm == vm(), "in",
        jvmti().GetPhase());
    say("options", show_options(companion().options));
    report_unloading();
  });
}

/// Lets Attaching.java load the companion with these options, and runs the action as its start-up.
void attach(Test& test, const char* options, jint (*start_up)(const char* options)) {
  static const auto action = start_up;
  static std::atomic<bool> has_started;
  test.at("process", [](Call& call) { call.answer(new_string(std::to_string(getpid()))); });
  test.at("library", [](Call& call) { call.answer(new_string(companion_path())); });
  test.at("options", [options](Call& call) {
    call.answer(options != nullptr ? new_string(options) : nullptr);
  });
  test.at("has started", [](Call& call) { call.answer(has_started.load()); });
  test.set_up([] {
    companion().on_attach = [](JavaVM* attaching, const char* given) {
      const Section section("companion");
      jint result = JNI_ERR;
      has_started = true;
      guarded([&] {
        say("attached by this VM:", attaching == vm(),
            "on a thread that has JNI:", jni() != nullptr, "in", jvmti().GetPhase(), "after",
            companion().loads, "loads");
        result = action(given);
      });
      return result;
    };
  });
}

}  // namespace

CTS_TEST(load_options, "Agent_OnLoad is called once, with all that follows the first equals sign",
         spec("onload"), spec("starting"), spec("onunload"), program("Idle"),
         with_companion("=a=b,,c d;'e' =")) {
  report_loading(test);
}

CTS_TEST(load_without_options, "Without options, Agent_OnLoad is given an empty string",
         spec("onload"), program("Idle"), with_companion("")) {
  report_loading(test);
}

CTS_NATIVE(NativeSearch, inAgent)(JNIEnv* /*env*/, jclass /*klass*/)->jint { return 1; }
CTS_NATIVE(NativeSearch, inBoth)(JNIEnv* /*env*/, jclass /*klass*/)->jint { return 1; }

CTS_TEST(native_search, "An agent's library is searched for native methods, after all others",
         spec("starting")) {
  test.at("library", [](Call& call) {
    say("loading a library in", jvmti().GetPhase());
    call.answer(new_string(companion_path()));
  });
}

CTS_TEST(attach, "An agent that is loaded into a running VM gets its options and later events only",
         spec("onattach"), spec("onunload"), program("Attaching"), self_attach()) {
  attach(test, "a=b,c d", [](const char* options) {
    say("options", show_options(options));
    say("holds", jvmti().GetCapabilities());
    jvmti().AddCapabilities(jvmti().GetPotentialCapabilities());
    for (const Event event : {Event::VMStart, Event::VMInit, Event::ClassPrepare}) {
      jvmti().print(event);
      jvmti().enable(event);
    }
    jvmti().handle<VMDeath>([](const VMDeath& event) {
      const Section section("companion");
      say(event);
    });
    jvmti().enable(Event::VMDeath);
    report_unloading();
    return JNI_OK;
  });
}

CTS_TEST(attach_without_options, "Without options, Agent_OnAttach is given an empty string",
         spec("onattach"), program("Attaching"), self_attach()) {
  attach(test, nullptr, [](const char* options) {
    say("options", show_options(options));
    return JNI_OK;
  });
}

CTS_TEST(attach_failure, "An error from Agent_OnAttach does not end the VM", spec("onattach"),
         program("Attaching"), self_attach()) {
  attach(test, "fail", [](const char* /*options*/) { return JNI_ERR; });
}
