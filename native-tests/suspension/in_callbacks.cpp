#include "control.hpp"

CTS_TEST(in_callbacks, "A thread can suspend itself as it starts, at an event, and as it ends",
         spec("SuspendThread"), spec("ThreadStart"), spec("ThreadEnd"), also_virtual()) {
  static std::atomic<const char*> moment;
  static constexpr auto pause_at = [](const char* name) {
    return [name](const auto& event) {
      if (own_thread_name(event.thread) == "subject") {
        moment = name;
        jvmti().SuspendThread(event.thread);
        say("resumed at", name);
      }
    };
  };
  offer_suspension(test);
  test.require(Capability::generate_method_entry_events);
  test.on<ThreadStart>(pause_at("start"));
  test.on<MethodEntry>(pause_at("entry"));
  test.on<ThreadEnd>(pause_at("end"));
  if (jvmti().GetCapabilities().contains(Capability::support_virtual_threads)) {
    test.on<VirtualThreadStart>(pause_at("start"));
    test.on<VirtualThreadEnd>(pause_at("end"));
  }
  test.at("look", [](Call& call) {
    say("at", moment.load(), "with own frames", own_sites(jvmti().GetStackTrace(call.object())));
  });
}
