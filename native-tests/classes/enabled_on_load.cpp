#include "class_events.hpp"

CTS_TEST(enabled_on_load, "Events enabled in Agent_OnLoad report the program's first classes",
         spec("ClassLoad"), spec("ClassPrepare")) {
  record_histories(test);
  jvmti().enable(Event::ClassLoad);
  jvmti().enable(Event::ClassPrepare);
}
