#include "watches.hpp"

CTS_TEST(records_and_hidden_classes, "The fields of a record and of a hidden class can be watched",
         spec("SetFieldAccessWatch"), spec("SetFieldModificationWatch"), since(17)) {
  trace_both_events(test);
  test.at("watch", [](Call& call) { watch_fields_of(call.klass()); });
}
