#include "rewriting.hpp"

CTS_TEST(entry_tracker, "A tracker put at each method's entry runs once after each MethodEntry",
         spec("bci"), spec("ClassFileLoadHook.new_class_data"), spec("MethodEntry"),
         library("asm.jar"), also_virtual()) {
  test.require(Capability::generate_method_entry_events);
  rewrite(test, jvmti(), "Tracked", "EntryRewriter.plain");
  test.on<MethodEntry>([](const MethodEntry& event) {
    if (is_declared_by(event.method, "Tracked")) {
      say(event);
    }
  });
}
