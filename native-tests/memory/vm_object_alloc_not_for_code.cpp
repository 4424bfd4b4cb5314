#include "allocations.hpp"

// A VM that cannot instrument bytecodes may send the event for them.
CTS_TEST(vm_object_alloc_not_for_code, "VMObjectAlloc is not sent for bytecodes and JNI functions",
         spec("VMObjectAlloc"), recommended()) {
  test.require(Capability::generate_vm_object_alloc_events);
  record_allocations<VMObjectAlloc>(test, Filter::everything);
}
