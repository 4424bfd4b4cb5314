#include "control.hpp"

CTS_TEST(rivals, "Of several threads that suspend one at once, just one succeeds",
         spec("SuspendThread")) {
  offer_suspension(test);
}
