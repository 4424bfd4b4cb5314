#include "hot_native.hpp"

CTS_TEST(modification_in_hot_native,
         "A much-called native method that starts to watch a field reports its own write",
         spec("SetFieldModificationWatch"), program("HotNative")) {
  watch_inside_hot_native(test, Capability::generate_field_modification_events,
                          Event::FieldModification);
}
