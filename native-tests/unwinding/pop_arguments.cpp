#include "unwinding.hpp"

CTS_TEST(pop_arguments,
         "After PopFrame each kind of call is made again, with the arguments as the method left "
         "them",
         spec("PopFrame"), also_virtual()) {
  serve_unwinding(Vantage::suspended_thread(test), popping);
  test.cold_and_warm(6'000);
}

CTS_TEST(pop_current_thread, "A thread can pop its own frame in an event callback",
         spec("PopFrame"), since(13), program("PopArguments"), expected("pop_arguments")) {
  serve_unwinding(Vantage::current_thread(test), popping);
  test.cold_and_warm(6'000);
}

CTS_TEST(pop_indirect_call,
         "A method that a lambda or a method handle led to is called again after PopFrame",
         spec("PopFrame")) {
  serve_unwinding(Vantage::suspended_thread(test), popping);
}
