#include "allocations.hpp"

CTS_TEST(vm_object_alloc, "VMObjectAlloc comes at most once for an object, with its class and size",
         spec("VMObjectAlloc"), also_virtual()) {
  test.require(Capability::generate_vm_object_alloc_events);
  test.on<VMObjectAlloc>([](const VMObjectAlloc& event) { allocations.add(event); });
  test.on<VMObjectAlloc>(check_class_of<VMObjectAlloc>, Filter::everything);
}
