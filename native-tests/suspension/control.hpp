#pragma once

#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

inline void offer_suspension(Test& test) {
  test.require(Capability::suspend);
  offer_thread_control(test);
}
