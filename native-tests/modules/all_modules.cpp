#include "all_modules.hpp"

CTS_TEST(all_modules,
         "GetAllModules lists each named module of each layer, and each loader's unnamed one, once",
         spec("GetAllModules"), since(11)) {
  offer_all_modules(test);
}
