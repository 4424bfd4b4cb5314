#include "control.hpp"

CTS_TEST(stop_elsewhere, "StopThread needs a virtual thread suspended, and then works or says not",
         spec("StopThread.thread"), spec("JVMTI_ERROR_THREAD_NOT_SUSPENDED"),
         spec("JVMTI_ERROR_OPAQUE_FRAME"), since(21)) {
  offer_virtual_threads(test);
  test.require({Capability::suspend, Capability::signal_thread});
}
