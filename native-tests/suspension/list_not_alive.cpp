#include "control.hpp"

CTS_TEST(list_not_alive, "An unstarted or ended thread is an error of its place in the list",
         spec("SuspendThreadList.results"), spec("ResumeThreadList.results"), also_virtual()) {
  offer_suspension(test);
}
