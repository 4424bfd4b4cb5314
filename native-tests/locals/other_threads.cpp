#include "testing/thread_control.hpp"
#include "variables.hpp"

enum class Access : std::uint8_t { read, write_and_read };

/// Serves Agent.call("inspect", thread, ...), whose further arguments are those of "write".
static void serve_other_thread(Test& test, Access access) {
  test.require({Capability::access_local_variables, Capability::suspend});
  offer_thread_control(test);
  test.at("inspect", [access](Call& call) {
    const Suspension suspension(call.object());
    if (access == Access::write_and_read) {
      write_variables(call.object(), Call({call.objects().begin() + 1, call.objects().end()}));
    }
    say_variables(call.object());
  });
}

CTS_TEST(set_in_loop,
         "Variables can be set and read in a thread that was suspended in the middle of a hot loop",
         spec("local")) {
  serve_other_thread(test, Access::write_and_read);
}

CTS_TEST(get_every_activity,
         "Variables can be read in a suspended thread of any origin that blocks, waits, sleeps or "
         "is in native code",
         spec("local"), program("EveryActivity"), also_virtual()) {
  serve_other_thread(test, Access::read);
}

CTS_TEST(set_every_activity,
         "Variables can be set in a suspended thread of any origin that blocks, waits, sleeps or "
         "is in native code",
         spec("local"), program("EveryActivity")) {
  serve_other_thread(test, Access::write_and_read);
}
