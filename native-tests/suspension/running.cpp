#include "control.hpp"

CTS_TEST(running, "A running thread stands still from SuspendThread to ResumeThread, cold and hot",
         spec("SuspendThread"), spec("ResumeThread"), also_virtual()) {
  offer_suspension(test);
}
