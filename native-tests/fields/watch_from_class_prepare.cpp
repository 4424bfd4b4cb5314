#include "watches.hpp"

CTS_TEST(watch_from_class_prepare,
         "A watch set in ClassPrepare sees the static initializer and the first constructor",
         spec("ClassPrepare"), spec("SetFieldAccessWatch"), spec("SetFieldModificationWatch"),
         also_virtual()) {
  trace_both_events(test);
  test.on<ClassPrepare>([](const ClassPrepare& event) { watch_fields_of(event.klass); });
}
