#include "unwinding.hpp"

CTS_TEST(pop_after_yield, "A frame in which a virtual thread has yielded can be popped at an event",
         spec("PopFrame.thread"), since(21), program("AfterYield")) {
  test.require(Capability::support_virtual_threads);
  serve_unwinding(Vantage::suspended_thread(test), popping);
}

CTS_TEST(return_after_yield,
         "A frame in which a virtual thread has yielded can be forced to return at an event",
         spec("ForceEarlyReturn"), since(21), program("AfterYield")) {
  test.require(Capability::support_virtual_threads);
  serve_unwinding(Vantage::suspended_thread(test), returning);
}
