#include "updates.hpp"

CTS_TEST(add_provides,
         "AddModuleProvides makes a service loader find the implementation, for that service alone",
         spec("AddModuleProvides"), since(11)) {
  offer_updates(test);
}
