#include "updates.hpp"

CTS_TEST(add_opens, "AddModuleOpens opens one package to one module", spec("AddModuleOpens"),
         since(11)) {
  offer_updates(test);
}
