#include "control.hpp"

CTS_TEST(lists, "The list functions act on each thread given, and report on each in its place",
         spec("SuspendThreadList"), spec("SuspendThreadList.results"), spec("ResumeThreadList"),
         spec("ResumeThreadList.results"), also_virtual()) {
  offer_suspension(test);
}
