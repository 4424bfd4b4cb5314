#include "control.hpp"

CTS_TEST(by_java, "JVMTI sees and ends a suspension that Thread.suspend made", spec("ResumeThread"),
         spec("ResumeThreadList"), spec("JVMTI_THREAD_STATE_SUSPENDED")) {
  if (jdk() >= 20) {
    unsupported("Thread.suspend does not work after JDK 19");
  }
  offer_suspension(test);
}
