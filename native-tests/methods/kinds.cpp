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
