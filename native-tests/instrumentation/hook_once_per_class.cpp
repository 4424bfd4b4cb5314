#include "testing/cts.hpp"

CTS_TEST(hook_once_per_class,
         "The hook is sent once for each definition of a class or interface, and not for an array",
         spec("ClassFileLoadHook")) {
  test.trace(Event::ClassFileLoadHook);
  test.at("disable", [] { jvmti().disable(Event::ClassFileLoadHook); });
}
