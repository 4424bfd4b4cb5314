#include "control.hpp"

CTS_TEST(inside_callbacks, "In its two events a virtual thread is current, alive and whole",
         spec("VirtualThreadStart.virtual_thread"), spec("VirtualThreadEnd.virtual_thread"),
         since(21)) {
  offer_virtual_threads(test);
  test.on<VirtualThreadStart>([](const auto& event) { say_self_portrait("start", event.thread); });
  test.on<VirtualThreadEnd>([](const auto& event) { say_self_portrait("end", event.thread); });
}
