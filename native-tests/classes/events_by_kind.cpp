#include "class_events.hpp"

CTS_TEST(events_by_kind,
         "Every kind of class and interface sends ClassLoad and then ClassPrepare, once",
         spec("ClassLoad"), spec("ClassPrepare"), also_virtual()) {
  record_histories(test);
}
