#include "control.hpp"

CTS_TEST(not_listed, "No list of threads has a virtual one, even when that asks",
         spec("GetAllThreads"), spec("GetAllStackTraces"), spec("GetThreadGroupChildren"),
         since(21)) {
  offer_virtual_threads(test);
  test.at("list",
          [](Call& call) { say_thread_lists(jvmti().GetThreadInfo(call.object()).thread_group); });
}
