#include "stacks.hpp"

CTS_TEST(waiting_threads,
         "The stack of a waiting or parked thread can be read without suspending it",
         spec("GetStackTrace"), spec("GetFrameCount"), spec("jvmtiStackInfo")) {
  say_other_stacks(test);
}
