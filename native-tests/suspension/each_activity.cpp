#include "control.hpp"

CTS_TEST(each_activity, "A suspended thread leaves no activity, and resuming it ends none",
         spec("SuspendThread"), spec("ResumeThread"), also_virtual()) {
  offer_suspension(test);
}
