#include <mutex>
#include <set>

#include "early_hooks.hpp"

CTS_TEST(
    hook_every_class,
    "With the capabilities for all and for early classes, no modifiable class escapes the hook",
    spec("ClassFileLoadHook"), spec("jvmtiCapabilities.can_generate_all_class_hook_events"),
    program("Idle")) {
  static std::mutex mutex;
  static std::set<std::string> hooked;
  hook_from_the_start([](const ClassFileLoadHook& event) {
    const std::lock_guard lock(mutex);
    hooked.insert(unqualified(show(event.name)));
  });
  test.after([] {
    std::vector<std::string> missed;
    for (jclass klass : jvmti().GetLoadedClasses()) {
      if (jvmti().IsModifiableClass(klass)) {
        missed.push_back(class_name(klass));
      }
    }
    const std::lock_guard lock(mutex);
    std::erase_if(missed, [](const std::string& name) { return hooked.contains(name); });
    say("saw the scenario", hooked.contains("Idle"), "and missed", sorted(missed));
  });
}
