#include "updates.hpp"

CTS_TEST(add_exports, "AddModuleExports exports one package to one module, and does not open it",
         spec("AddModuleExports"), since(11)) {
  offer_updates(test);
}
