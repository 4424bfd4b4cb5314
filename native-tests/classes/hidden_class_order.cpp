#include "class_events.hpp"

CTS_TEST(hidden_class_order, "A hidden class, like any other, sends ClassLoad before ClassPrepare",
         spec("ClassLoad"), spec("ClassPrepare"), since(17)) {
  test.set_up([] { find_class("Hidden"); });
  trace_class_events(test);
}
