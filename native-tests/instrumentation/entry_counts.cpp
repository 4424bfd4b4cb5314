#include "rewriting.hpp"

CTS_TEST(entry_counts, "In hot code an entry tracker counts as many calls as MethodEntry does",
         spec("bci"), spec("MethodEntry"), library("asm.jar")) {
  static jmethodID tracker = nullptr;
  static jint entries = 0;
  test.require(Capability::generate_method_entry_events);
  rewrite(test, jvmti(), "Tracked", "EntryRewriter.plain");
  jvmti().handle<MethodEntry>(
      [](const MethodEntry& event) { entries += event.method != tracker ? 1 : 0; });
  test.at("count events", [] {
    tracker = find_method("Tracker.entered");
    jvmti().enable(Event::MethodEntry);
  });
  test.after([] { say("MethodEntry events", entries); });
}
