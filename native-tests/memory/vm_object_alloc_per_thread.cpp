#include "thread_filter.hpp"

CTS_TEST(vm_object_alloc_per_thread, "VMObjectAlloc can be enabled for one thread alone",
         spec("VMObjectAlloc"), spec("SetEventNotificationMode.event_thread"),
         expected("per_thread")) {
  test.require(Capability::generate_vm_object_alloc_events);
  offer_thread_filter<VMObjectAlloc>(test);
}
