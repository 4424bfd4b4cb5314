#include "members.hpp"

CTS_TEST(method_sizes,
         "The argument slots, local slots and locations of a method are right up to their limits",
         spec("GetArgumentsSize"), spec("GetMaxLocals"), spec("GetMethodLocation"),
         library("asm.jar")) {
  for_each_method(test, [](jmethodID method) {
    const LocationRange range = jvmti().GetMethodLocation(method);
    say(jvmti().GetMethodName(method).name, "arguments", jvmti().GetArgumentsSize(method), "locals",
        jvmti().GetMaxLocals(method), "locations", range.start, "to", range.end);
  });
  test.at("abstract", [] {
    jmethodID method = find_method("Declared.test");
    say(method, "arguments", jvmti().GetArgumentsSize(method));
    say("locations", answer_or_error([method] {
          const LocationRange range = jvmti().GetMethodLocation(method);
          return words(range.start, "to", range.end);
        }));
  });
}
