#include "class_events.hpp"

CTS_TEST(linked_elsewhere, "Each event is sent on the thread that does the work", spec("ClassLoad"),
         spec("ClassPrepare"), also_virtual()) {
  record_histories(test);
}
