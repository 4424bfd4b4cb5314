#include "control.hpp"

CTS_TEST(all_by_virtual, "A virtual thread that suspends all stops too, unless it is in the list",
         spec("SuspendAllVirtualThreads"), spec("ResumeAllVirtualThreads"), since(21)) {
  offer_suspension_of_all(test);
}
