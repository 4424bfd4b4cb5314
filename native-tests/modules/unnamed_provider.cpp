#include "updates.hpp"

CTS_TEST(unnamed_provider, "AddModuleProvides does nothing to an unnamed module",
         spec("AddModuleProvides"), since(11)) {
  offer_updates(test);
}
