#include "all_modules.hpp"

CTS_TEST(idle_loader, "GetAllModules lists the unnamed module of a loader that has no class yet",
         spec("GetAllModules"), since(11)) {
  offer_all_modules(test);
}
