#include "updates.hpp"

CTS_TEST(add_uses, "AddModuleUses lets one module load one service", spec("AddModuleUses"),
         since(11)) {
  offer_updates(test);
}
