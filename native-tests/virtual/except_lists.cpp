#include "control.hpp"

CTS_TEST(except_lists, "The threads in the list are not suspended, or not resumed",
         spec("SuspendAllVirtualThreads.except_list"), spec("ResumeAllVirtualThreads.except_list"),
         since(21)) {
  offer_suspension_of_all(test);
}
