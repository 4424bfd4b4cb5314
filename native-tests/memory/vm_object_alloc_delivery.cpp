#include "two_environments.hpp"

CTS_TEST(vm_object_alloc_delivery,
         "Each environment gets the same VMObjectAlloc events while enabled", spec("VMObjectAlloc"),
         spec("SetEventNotificationMode"), program("Idle")) {
  drive_two_environments<VMObjectAlloc>(test, Capability::generate_vm_object_alloc_events,
                                        "VmObjectAllocPerThread.allocate");
}
