#include "control.hpp"

CTS_TEST(excepted_keep_state, "Being in the list neither resumes a thread nor suspends it",
         spec("SuspendAllVirtualThreads"), spec("ResumeAllVirtualThreads"), since(21)) {
  offer_suspension_of_all(test);
}
