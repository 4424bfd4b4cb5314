#include "control.hpp"

CTS_TEST(without_capability, "Without the capability, virtual threads still are what they are",
         spec("jvmtiCapabilities.can_support_virtual_threads"), spec("ThreadStart"),
         spec("ThreadEnd"), spec("GetCurrentThread"), since(21)) {
  offer_thread_control(test);
  test.trace(Event::ThreadStart);
  test.trace(Event::ThreadEnd);
  test.at("look", [] { say(jvmti().GetCurrentThread(), "is", state_of(nullptr)); });
}
