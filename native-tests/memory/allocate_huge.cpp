#include "testing/cts.hpp"

CTS_TEST(allocate_huge, "A size beyond 32 bits is honoured in full, or refused",
         spec("Allocate.size"), program("Idle")) {
  test.after([] {
    constexpr jlong size = (jlong{1} << 32) + 16;
    unsigned char* memory = nullptr;
    const Error error = jvmti().call<Function::Allocate>(size, &memory);
    if (error == Error::NONE) {
      // Only the pages that are touched take up memory.
      memory[size / 2] = memory[size - 1] = 1;
      jvmti().check<Function::Deallocate>(memory);
    }
    say(error);
  });
}
