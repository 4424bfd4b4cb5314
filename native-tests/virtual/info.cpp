#include "control.hpp"

CTS_TEST(info, "A virtual thread is a daemon of normal priority, with its own name and loader",
         spec("GetThreadInfo"), spec("jvmtiThreadInfo"), since(21)) {
  offer_virtual_threads(test);
  test.at("describe", [](Call& call) { say_thread_info(call.object()); });
}
