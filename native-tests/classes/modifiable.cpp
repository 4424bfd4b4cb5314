#include "each_class.hpp"

CTS_TEST(
    modifiable,
    "With can_redefine_any_class, ordinary classes and interfaces are modifiable, and no others",
    spec("IsModifiableClass"), program("EachClass")) {
  test.require(Capability::redefine_any_class);
  describe_each_class(test, [](jclass klass) {
    const bool is_modifiable = jvmti().IsModifiableClass(klass);
    // A VM may have classes of its own that are never modifiable.
    return class_name(klass).starts_with("java/") ? "" : show(is_modifiable);
  });
}
