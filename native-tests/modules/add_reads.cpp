#include "updates.hpp"

CTS_TEST(add_reads, "AddModuleReads lets one module read, and link against, one other",
         spec("AddModuleReads"), since(11)) {
  offer_updates(test);
}
