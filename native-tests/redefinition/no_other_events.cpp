#include "silence.hpp"

CHANGE_TEST(no_other_events, "A change of an initialized class sends no event but the hook") {
  test.require(
      {Capability::generate_method_entry_events, Capability::generate_native_method_bind_events});
  listen_during_changes(
      test, installer,
      {Event::ClassLoad, Event::ClassPrepare, Event::MethodEntry, Event::NativeMethodBind});
}
