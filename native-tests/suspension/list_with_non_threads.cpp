#include "control.hpp"

CTS_TEST(list_with_non_threads, "An object that is no thread is an error of its place in the list",
         spec("SuspendThreadList.results"), spec("ResumeThreadList.results"), recommended()) {
  offer_suspension(test);
}
