// The capabilities that report what Java code does.
#include "demonstration.hpp"

CTS_DEMONSTRATION(generate_field_access_events, "A read of a watched field is reported",
                  program("Counting")) {
  test.set_up([] { jvmti().SetFieldAccessWatch(find_field("Subject.count")); });
  test.trace(Event::FieldAccess);
}

CTS_DEMONSTRATION(generate_field_modification_events, "A write of a watched field is reported",
                  program("Counting")) {
  test.set_up([] { jvmti().SetFieldModificationWatch(find_field("Subject.count")); });
  test.trace(Event::FieldModification);
}

CTS_DEMONSTRATION(generate_single_step_events, "Each instruction is a step", program("Doubling")) {
  test.trace(Event::SingleStep);
}

CTS_DEMONSTRATION(generate_breakpoint_events, "A breakpoint is hit", program("Doubling")) {
  test.set_up([] { jvmti().SetBreakpoint(find_method("Subject.twice"), 2); });
  test.trace(Event::Breakpoint);
}

CTS_DEMONSTRATION(generate_method_entry_events, "A method's entry is reported",
                  program("Doubling")) {
  test.trace(Event::MethodEntry);
}

CTS_DEMONSTRATION(generate_method_exit_events, "A method's exit is reported", program("Doubling")) {
  test.trace(Event::MethodExit);
}

CTS_DEMONSTRATION(generate_exception_events, "A throw and its catch are reported",
                  program("Throwing")) {
  test.trace(Event::Exception);
  test.trace(Event::ExceptionCatch);
}

CTS_DEMONSTRATION(generate_frame_pop_events, "The pop of a marked frame is reported",
                  program("InFrame")) {
  test.at("in frame", [] { jvmti().NotifyFramePop(nullptr, 1); });
  test.trace(Event::FramePop);
}

CTS_DEMONSTRATION(generate_monitor_events, "Contention for a monitor is reported",
                  program("Contending")) {
  test.at("contended", [] {});
  test.trace(Event::MonitorContendedEnter);
  test.trace(Event::MonitorContendedEntered);
}

CTS_NATIVE(Binding, answer)(JNIEnv* /*env*/, jclass /*klass*/)->jint { return 42; }

CTS_DEMONSTRATION(generate_native_method_bind_events, "The binding of a native method is reported",
                  program("Binding")) {
  test.trace(Event::NativeMethodBind);
}

CTS_DEMONSTRATION(support_virtual_threads, "The start of a virtual thread is reported",
                  program("StartingVirtual")) {
  test.trace(Event::VirtualThreadStart);
}

CTS_DEMONSTRATION(generate_compiled_method_load_events,
                  "Compiled methods can be asked for, and any that is reported has code",
                  program("Doubling")) {
  static std::atomic<int> malformed;
  test.on<CompiledMethodLoad>(
      [](const CompiledMethodLoad& event) {
        malformed += event.method == nullptr || event.code_addr == nullptr || event.code_size <= 0;
      },
      Filter::everything);
  test.after([] {
    jvmti().enable(Event::CompiledMethodLoad);
    jvmti().GenerateEvents(JVMTI_EVENT_COMPILED_METHOD_LOAD);
    say("events without a method or without code:", malformed.load());
  });
}
