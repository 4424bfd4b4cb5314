#include "class_events.hpp"

CTS_TEST(events_by_trigger,
         "Whatever first uses a class, both events come before any of its code runs",
         spec("ClassLoad"), spec("ClassPrepare"), also_virtual()) {
  record_histories(test);
  test.at("find",
          [](Call& call) { jni()->GetStaticFieldID(find_class(call.text()), "value", "I"); });
}
