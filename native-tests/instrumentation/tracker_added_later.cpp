#include "rewriting.hpp"

CTS_TEST(tracker_added_later,
         "Retransformation adds a tracker to a loaded class, never twice, and takes it out again",
         spec("bci"), spec("RetransformClasses"), library("asm.jar")) {
  test.require(Capability::retransform_classes);
  test.set_up([] { find_class("Tracked"); });
  rewrite(test, jvmti(), "Tracked", "EntryRewriter.plain");
  test.at("add", [](Call& call) { jvmti().RetransformClasses({call.klass()}); });
  test.at("remove", [](Call& call) {
    jvmti().disable(Event::ClassFileLoadHook);
    jvmti().RetransformClasses({call.klass()});
  });
}
