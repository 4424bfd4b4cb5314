#include "allocations.hpp"

CTS_TEST(vm_object_alloc, "VMObjectAlloc comes at most once for an object, with its class and size",
         spec("VMObjectAlloc"), also_virtual()) {
  test.require(Capability::generate_vm_object_alloc_events);
  record_allocations<VMObjectAlloc>(test, Filter::everything);
}
