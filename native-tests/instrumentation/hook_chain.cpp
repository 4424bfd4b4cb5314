#include "testing/class_data.hpp"
#include "testing/cts.hpp"

CTS_TEST(hook_chain,
         "Each environment's hook gets what the one before it left, in the order of creation",
         spec("ClassFileLoadHook")) {
  stamp_classes(Environment::create("first"), '1');
  stamp_classes(Environment::create("idle"), ' ');
  Environment::create("not enabled").print(Event::ClassFileLoadHook);
  stamp_classes(Environment::create("second"), '2');
  stamp_classes(Environment::create("third"), '3');
  stamp_classes(Environment::create("last"), ' ');
}
