#include "path.hpp"

CTS_TEST(upcall_from_callback,
         "Java code that the callback runs neither adds a step nor takes one away",
         spec("SingleStep"), spec("eventIntro"), program("Opcodes"), expected("opcodes")) {
  trace_steps(test);
  jvmti().handle<SingleStep>([](const SingleStep& /*event*/) {
    const Untraced untraced;
    call_java("Invoker.returns");
  });
  test.cold_and_warm(3);
}

CTS_TEST(collection_in_callback, "A collection during a step keeps the values on the operand stack",
         spec("SingleStep"), spec("ForceGarbageCollection")) {
  trace_steps(test);
  jvmti().handle<SingleStep>([](const SingleStep& /*event*/) { jvmti().ForceGarbageCollection(); });
}
