#include "stamping.hpp"

CTS_TEST(
    redefinition_hooks,
    "A redefinition passes through every environment's hook, and is where retransformation starts",
    spec("RedefineClasses"), spec("ClassFileLoadHook.class_being_redefined"),
    spec("ClassFileLoadHook.loader"), spec("ClassFileLoadHook.protection_domain")) {
  stamp_on_request(test, {&capable_environment("capable"), &Environment::create("first"),
                          &Environment::create("second")});
  redefine_on_request(test);
  retransform_on_request(test);
}
