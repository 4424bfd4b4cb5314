#include "changes.hpp"

CHANGE_TEST(system_classes, "With the capability for any class, a system class can be changed",
            spec("IsModifiableClass")) {
  installer.require_any_class();
  // The hook of a retransformation may otherwise pass over system classes.
  test.require(Capability::generate_all_class_hook_events);
  test.at("is modifiable",
          [](Call& call) { call.answer(jvmti().IsModifiableClass(call.klass())); });
}
