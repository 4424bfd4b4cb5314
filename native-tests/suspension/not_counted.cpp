#include "control.hpp"

CTS_TEST(not_counted, "A second suspension or resumption is an error, and changes nothing",
         spec("SuspendThread"), spec("ResumeThread"), spec("JVMTI_ERROR_THREAD_SUSPENDED"),
         spec("JVMTI_ERROR_THREAD_NOT_SUSPENDED"), also_virtual()) {
  offer_suspension(test);
}
