#include "owned.hpp"
#include "testing/vantage.hpp"

static void list_from_each_side(Test& test, Lister lister) {
  offer_owned(test, lister);
  test.at("list", [lister, other = Vantage::running_thread(test)](Call& call) {
    const std::string own_view = lister(nullptr);
    say(call.text(), own_view);
    const auto compare = [&](jthread thread) {
      if (const std::string view = lister(thread); view != own_view) {
        say("! through a handle", view);
      }
    };
    compare(bookkeeping().GetCurrentThread());
    other.visit(compare);
  });
  test.cold_and_warm();
}

CTS_TEST(owned_monitors,
         "GetOwnedMonitorInfo lists each owned monitor once, to any thread that asks",
         spec("GetOwnedMonitorInfo"), also_virtual()) {
  list_from_each_side(test, owned_by);
}

CTS_TEST(owned_depths, "Each owned monitor comes with the depth of the frame that locked it",
         spec("GetOwnedMonitorStackDepthInfo"), program("OwnedMonitors"), also_virtual()) {
  list_from_each_side(test, owned_with_frames_by);
}
