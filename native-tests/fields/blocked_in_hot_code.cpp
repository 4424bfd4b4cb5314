#include "watches.hpp"

CTS_TEST(blocked_in_hot_code,
         "A watch takes hold in the hot frames of a thread that was blocked when it was set",
         spec("SetFieldAccessWatch"), spec("SetFieldModificationWatch"), also_virtual()) {
  print_both_events(test);
  test.at("watch", [] {
    watch(find_field("Counter.count"));
    jvmti().enable(Event::FieldAccess);
    jvmti().enable(Event::FieldModification);
  });
}
