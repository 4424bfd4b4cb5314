#include "control.hpp"

CTS_TEST(suspend_all, "All virtual threads stop, whatever they are doing, and no platform thread",
         spec("SuspendAllVirtualThreads"), spec("ResumeAllVirtualThreads"), since(21)) {
  offer_suspension_of_all(test);
}
