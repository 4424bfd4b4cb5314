#include "changes.hpp"

CTS_TEST(breakpoints_in_frames,
         "A running frame loses its breakpoints, and meets new ones only if it is not obsolete",
         spec("RedefineClasses"), spec("obsoleteMethods"), spec("Breakpoint")) {
  const Installer installer(test, Way::redefine);
  // Each method calls another with its first three bytes.
  static constexpr jlocation after_call = 3;
  test.require(Capability::generate_breakpoint_events);
  test.trace(Event::Breakpoint);
  test.at("set", [](Call& call) {
    for (const char* name : {"changed", "equivalent"}) {
      jvmti().SetBreakpoint(find_method(call.klass(), name), after_call);
    }
  });
}
