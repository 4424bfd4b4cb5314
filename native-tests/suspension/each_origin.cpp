#include "control.hpp"

CTS_TEST(each_origin, "Attached threads, agent threads and the main thread can be suspended",
         spec("SuspendThread"), spec("ResumeThread")) {
  offer_suspension(test);
}
