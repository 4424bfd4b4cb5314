#pragma once

#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

inline void offer_virtual_threads(Test& test) {
  test.require(Capability::support_virtual_threads);
  offer_thread_control(test);
}

/// The native half of AllVirtual. The test adds the capabilities.
inline void offer_all_virtual(Test& test) {
  test.at("suspend all", [](Call& call) {
    answer_error(call, [&] { jvmti().SuspendAllVirtualThreads(call.objects()); });
  });
  test.at("resume all", [](Call& call) {
    answer_error(call, [&] { jvmti().ResumeAllVirtualThreads(call.objects()); });
  });
}

inline void offer_suspension_of_all(Test& test) {
  offer_virtual_threads(test);
  test.require(Capability::suspend);
  offer_all_virtual(test);
}
