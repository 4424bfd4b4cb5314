#include "changes.hpp"

CTS_TEST(obsolete_events, "The events of an obsolete frame carry its new ID and its old locations",
         spec("obsoleteMethods"), spec("RedefineClasses"), spec("SingleStep"), spec("MethodExit"),
         program("ObsoleteFrame")) {
  const Installer installer(test, Way::redefine);
  test.require({Capability::generate_single_step_events, Capability::generate_method_exit_events});
  const auto write = [](const auto& event) {
    if (facts_of(event.method).name.starts_with("Versioned")) {
      say(event, jvmti().IsMethodObsolete(event.method) ? "obsolete" : "");
    }
  };
  test.on<MethodExit>(write);
  jvmti().handle<SingleStep>(write);
  test.at("changed", [] { jvmti().enable(Event::SingleStep); });
  test.after([] { jvmti().disable(Event::SingleStep); });
}
