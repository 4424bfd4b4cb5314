#include "method_events.hpp"

/// Writes the events of the library methods that the scenario's own method `calls` calls. Which
/// class declares such a method, and what that calls in turn, is the library's business.
static void trace_library_calls(Test& test) {
  require_method_events(test);
  const auto write = [](const char* kind) {
    return [kind](const auto& event) {
      Location caller{};
      error_of([&] { caller = jvmti().GetFrameLocation(event.thread, 1); });
      if (current_pass() == Pass::warm && caller.method != nullptr && is_traced(caller.method)) {
        say(kind, name_of(event.method));
      }
    };
  };
  test.on<MethodEntry>(write("entry"), Filter::everything);
  test.on<MethodExit>(write("exit"), Filter::everything);
  // The cold pass is not written, because there the VM calls class loaders.
  test.cold_and_warm();
}

CTS_TEST(library_methods, "Methods of the class library are entered and left like any other",
         spec("MethodEntry"), spec("MethodExit")) {
  trace_library_calls(test);
}

CTS_TEST(math_intrinsics, "A mathematical function is entered and left, even if it is an intrinsic",
         spec("MethodEntry"), spec("MethodExit")) {
  trace_library_calls(test);
}

CTS_TEST(runtime_intrinsics,
         "A method of the runtime is entered and left, even if it is an intrinsic",
         spec("MethodEntry"), spec("MethodExit")) {
  trace_library_calls(test);
}
