#include "control.hpp"

// The text does not define suspension, but a debugger that calls a method can deadlock otherwise.
CTS_TEST(takes_no_monitor, "A suspended thread does not take the monitor that it was waiting for",
         spec("SuspendThread"), recommended()) {
  offer_suspension(test);
}
