#include "method_events.hpp"

CTS_TEST(exceptional_exits, "Each frame that an exception unwinds, and no other, is popped by it",
         spec("MethodExit.was_popped_by_exception"), also_virtual()) {
  trace_method_events(test);
  test.cold_and_warm(1000);
}

CTS_TEST(uncaught_exception, "The frames of a thread that dies of an exception are popped by it",
         spec("MethodExit.was_popped_by_exception")) {
  trace_method_events(test);
}

CTS_TEST(uncaught_exception_handler,
         "A method that returns in the handler of an uncaught exception is not popped by it",
         spec("MethodExit.was_popped_by_exception")) {
  trace_bytecode_exits(test);
}
