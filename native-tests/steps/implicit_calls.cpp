// Code that no invoke instruction calls.
#include "path.hpp"

CTS_TEST(initializer, "A class initializer is stepped through, whatever causes it to run",
         spec("SingleStep")) {
  trace_steps(test);
}

CTS_TEST(linking_code, "Class loaders and bootstrap methods are stepped through while the VM links",
         spec("SingleStep")) {
  test.require(Capability::generate_single_step_events);
  test.on<SingleStep>([](const SingleStep& event) {
    const std::string name = jvmti().GetMethodName(event.method).name;
    if (event.location == 0 && (name == "bootstrap" || name == "askedForMembers")) {
      say("stepped into", name);
    }
  });
}

CTS_TEST(empty_upcall, "An empty method that JNI calls takes its one step", spec("SingleStep")) {
  trace_steps(test);
  test.at("call", [] { call_java("EmptyUpcall.empty"); });
}
