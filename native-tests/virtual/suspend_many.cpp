#include "control.hpp"

CTS_TEST(suspend_many, "The functions for all reach hundreds of threads, and heed long lists",
         spec("SuspendAllVirtualThreads"), spec("ResumeAllVirtualThreads"), since(21)) {
  offer_suspension_of_all(test);
}
