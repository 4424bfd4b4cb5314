#include "owned.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(owned_by_busy_threads,
         "A thread does not own the monitor that it waits on or is blocked at",
         spec("GetOwnedMonitorInfo"), also_virtual()) {
  offer_thread_control(test);
  offer_owned(test, owned_by);
}

CTS_TEST(depths_of_busy_threads,
         "A thread that waits, is blocked or is in native code gives the right depths",
         spec("GetOwnedMonitorStackDepthInfo"), program("OwnedByBusyThreads"), also_virtual()) {
  offer_thread_control(test);
  offer_owned(test, owned_with_frames_by);
}
