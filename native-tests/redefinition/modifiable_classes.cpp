#include "changes.hpp"

CHANGE_TEST(modifiable_classes,
            "Primitive and array classes cannot be modified, and with the capability for any class "
            "ordinary ones can",
            spec("IsModifiableClass")) {
  installer.require_any_class();
  test.at("is modifiable",
          [](Call& call) { call.answer(jvmti().IsModifiableClass(call.klass())); });
}
