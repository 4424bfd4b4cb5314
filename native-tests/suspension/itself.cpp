#include "self_suspension.hpp"

CTS_TEST(itself, "A thread that suspends itself returns from the call only when it is resumed",
         spec("SuspendThread"), spec("SuspendThread.thread"), also_virtual()) {
  offer_self_suspension(
      test, [](Call& call) { return show(jvmti().call<Function::SuspendThread>(call.object())); });
}
