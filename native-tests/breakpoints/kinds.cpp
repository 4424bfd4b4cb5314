#include "breakpoints.hpp"

CTS_TEST(method_kinds, "Every kind of method can have a breakpoint before its class is initialized",
         spec("SetBreakpoint"), spec("Breakpoint.method")) {
  test.require(Capability::generate_breakpoint_events);
  jvmti().handle<ClassPrepare>([](const ClassPrepare& event) {
    if (const std::string name = class_name(event.klass);
        name == "MethodKinds$Kinds" || name == "MethodKinds$Kindred") {
      for (jmethodID method : jvmti().GetClassMethods(event.klass)) {
        jvmti().SetBreakpoint(method, 0);
      }
    }
  });
  jvmti().enable(Event::ClassPrepare);
  test.on<Breakpoint>([](const Breakpoint& event) {
    if (jvmti().GetMethodName(event.method).name.starts_with("lambda$")) {
      say("breakpoint in a lambda body at", event.location);
    } else {
      say(event);
    }
  });
}

CTS_TEST(library_methods, "A method of the class library can have a breakpoint",
         spec("SetBreakpoint"), spec("Breakpoint")) {
  test.require(Capability::generate_breakpoint_events);
  static constexpr std::array methods{"java/lang/Object.<init>", "java/util/BitSet.isEmpty",
                                      "java/lang/Integer.intValue"};
  test.before([] {
    for (const char* method : methods) {
      set_breakpoints(method, {0});
    }
  });
  test.on<Breakpoint>([](const Breakpoint& event) {
    const std::vector<Location> frames = jvmti().GetStackTrace(event.thread, 0, 2);
    if (frames.size() == 2 && is_traced(frames[1].method)) {
      say(event);
    }
  });
  test.after([] {
    for (const char* method : methods) {
      clear_breakpoints(method, {0});
    }
  });
  test.cold_and_warm();
}

CTS_TEST(namesakes,
         "A breakpoint is not shared with overloads, overriders or other loaders' copies",
         spec("SetBreakpoint"), spec("Breakpoint.method")) {
  trace_breakpoints(test);
  test.at("set", [](Call& call) {
    jvmti().SetBreakpoint(find_method(call.klass(), "applyAsInt(I)I"), 0);
  });
}
