#include <map>

#include "testing/cts.hpp"

CTS_TEST(method_kinds, "Bridges, lambda bodies and the methods of any loader are stepped through",
         spec("SingleStep")) {
  test.require(Capability::generate_single_step_events);
  test.on<SingleStep>([](const SingleStep& event) {
    const MemberName method = jvmti().GetMethodName(event.method);
    if (class_name(jvmti().GetMethodDeclaringClass(event.method)) == "MethodKinds$Supply") {
      say(method.name.starts_with("lambda$") ? "lambda" : method.name + method.signature,
          event.location);
    }
  });
}

CTS_TEST(deep_stack, "Each frame of a deep recursion takes all its steps, time after time",
         spec("SingleStep")) {
  test.require(Capability::generate_single_step_events);
  static std::map<jlocation, jint> steps;
  test.on<SingleStep>([](const SingleStep& event) { ++steps[event.location]; });
  test.after([] {
    for (const auto& [location, count] : steps) {
      say("steps at", location, "=", count);
    }
  });
}

CTS_TEST(library_code, "Methods of the class library are stepped through like any other",
         spec("SingleStep")) {
  test.require(Capability::generate_single_step_events);
  static jmethodID is_empty = nullptr;
  test.set_up([] { is_empty = find_method("java/util/BitSet.isEmpty"); });
  test.on<SingleStep>(
      [](const SingleStep& event) {
        if (event.method == is_empty && event.location == 0 && own_thread_name(event.thread)) {
          say(event);
        }
      },
      Filter::everything);
  test.cold_and_warm();
}

CTS_TEST(blocking, "An instruction at which the thread blocks or waits is one step",
         spec("SingleStep"), also_virtual()) {
  test.require(Capability::generate_single_step_events);
  test.on<SingleStep>([](const SingleStep& event) {
    if (show(event.method).starts_with("Waiter.")) {
      say(event);
    }
  });
}
