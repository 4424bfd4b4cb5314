#include "class_events.hpp"

CTS_TEST(failed_classes,
         "A class that is not created sends nothing, and one that fails later sends each event "
         "once at most",
         spec("ClassLoad"), spec("ClassPrepare")) {
  test.set_up([] { find_class("Classes"); });
  trace_class_events(test);
}
