#include "method_events.hpp"

CTS_TEST(method_kinds, "Every kind of method is entered and left, however little it does",
         spec("MethodEntry"), spec("MethodExit")) {
  trace_method_events(test);
  test.cold_and_warm();
}

CTS_TEST(indirect_calls, "A method is reported when reflection, a handle, a proxy or JNI calls it",
         spec("MethodEntry"), spec("MethodExit")) {
  trace_method_events(test);
  test.at("call", [] { call_java("IndirectCalls.target", {5}); });
  test.cold_and_warm(200);
}

CTS_TEST(class_initializers, "A class initializer is entered and left, whatever causes it to run",
         spec("MethodEntry"), spec("MethodExit")) {
  trace_method_events(test);
}

CTS_TEST(newer_kinds, "Methods of records, nests and hidden classes are entered and left",
         spec("MethodEntry"), spec("MethodExit"), since(17)) {
  trace_method_events(test);
}

CTS_TEST(empty_upcall, "An empty method that JNI calls is entered and left", spec("MethodEntry"),
         spec("MethodExit")) {
  trace_method_events(test);
  test.at("call", [] { call_java("EmptyUpcall.empty"); });
}

CTS_TEST(thread_bodies, "The first method of a thread is entered and left, a shutdown hook's too",
         spec("MethodEntry"), spec("MethodExit")) {
  require_method_events(test);
  const auto say_if_body = [](const auto& event) {
    if (facts_of(event.method).name == "ThreadBodies$Body.run()V") {
      say(event);
    }
  };
  jvmti().handle<MethodEntry>(say_if_body, Filter::everything);
  jvmti().handle<MethodExit>(say_if_body, Filter::everything);
  test.set_up([] {
    jvmti().enable(Event::MethodEntry);
    jvmti().enable(Event::MethodExit);
  });
}
