#include "owned.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(carriers, "No platform thread owns the monitors of a virtual thread",
         spec("GetOwnedMonitorInfo"), spec("GetOwnedMonitorStackDepthInfo"), since(21)) {
  test.require({Capability::support_virtual_threads, Capability::get_owned_monitor_info,
                Capability::get_owned_monitor_stack_depth_info});
  offer_thread_control(test);
  test.at("ask", [](Call& call) {
    jobject outer = object_named("outer");
    jint owners = 0;
    jint owners_with_depth = 0;
    for (jthread thread : bookkeeping().GetAllThreads()) {
      // A thread of the VM may end meanwhile.
      error_of([&] {
        for (jobject monitor : jvmti().GetOwnedMonitorInfo(thread)) {
          owners += same(monitor, outer) ? 1 : 0;
        }
        for (const auto& owned : jvmti().GetOwnedMonitorStackDepthInfo(thread)) {
          owners_with_depth += same(owned.monitor, outer) ? 1 : 0;
        }
      });
    }
    say(call.text(0), owned_by(call.object(1)), "and platform owners", owners, owners_with_depth);
  });
}
