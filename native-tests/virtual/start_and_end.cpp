#include "control.hpp"

CTS_TEST(start_and_end,
         "A virtual thread sends its own two events once, and a platform one its own",
         spec("VirtualThreadStart"), spec("VirtualThreadEnd"), spec("ThreadStart"),
         spec("ThreadEnd"), since(21)) {
  offer_virtual_threads(test);
  for (const Event event :
       {Event::VirtualThreadStart, Event::VirtualThreadEnd, Event::ThreadStart, Event::ThreadEnd}) {
    test.trace(event);
  }
  test.cold_and_warm(5);
}
