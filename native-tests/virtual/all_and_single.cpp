#include "control.hpp"

CTS_TEST(all_and_single, "Any function resumes what any other suspended, and none of them counts",
         spec("SuspendAllVirtualThreads"), spec("ResumeAllVirtualThreads"), spec("ResumeThread"),
         spec("ResumeThreadList"), since(21)) {
  offer_suspension_of_all(test);
}
