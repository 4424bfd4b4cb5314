#include <sstream>

#include "stack_roots.hpp"

/// Writes what the walk found in the live slots, which the call lists. A dead slot may be reported
/// or not, but only with a token that was stored there: one whose name ends in the slot's number.
static void say_live_slots(const Call& call) {
  const Location stop = bookkeeping().GetFrameLocation(nullptr, 2);
  jthread thread = bookkeeping().GetCurrentThread();
  std::map<jint, std::vector<std::string>> slots;
  for (const StackRoot& root : follow_references<Reach::roots>().roots) {
    if (is_variable(root)) {
      const std::string name = token_name(root.tag);
      const std::string wrong = discrepancies(root, thread);
      slots[root.slot].push_back(name);
      if (!wrong.empty() || !name.ends_with('-' + show(root.slot))) {
        say("! slot", root.slot, "of", root.method, "has", name, wrong);
      }
    }
  }
  std::string line = words("at", stop.index);
  std::istringstream live(call.text());
  for (jint slot = 0; live >> slot;) {
    line = words(line, slots[slot]);
  }
  say(line);
}

CTS_TEST(branches,
         "At each call site among handlers and merging branches, every live reference survives a "
         "collection and is reported in its slot",
         spec("FollowReferences"), spec("jvmtiHeapReferenceInfoStackLocal")) {
  serve_tokens(test);
  test.set_up([] { jvmti().SetTag(bookkeeping().GetCurrentThread(), -1); });
  test.at("stop", [](Call& call) {
    jvmti().ForceGarbageCollection();
    say_live_slots(call);
  });
  test.cold_and_warm();
}
