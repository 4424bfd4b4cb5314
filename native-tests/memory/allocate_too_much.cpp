#include "testing/cts.hpp"

CTS_TEST(allocate_too_much, "Allocate refuses a size that no machine has", spec("Allocate"),
         program("Idle"), recommended()) {
  test.after([] {
    for (const jlong size : {jlong{1} << 60, INT64_MAX}) {
      say(size, error_of([&] { jvmti().Allocate(size); }));
    }
  });
}
