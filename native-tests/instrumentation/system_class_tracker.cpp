#include "modifiable.hpp"
#include "rewriting.hpp"

CTS_TEST(
    system_class_tracker,
    "A system class that is instrumented as it loads can call a tracker on the boot class path",
    spec("bci"), spec("bcimodules"), spec("ClassFileLoadHook"), library("asm.jar")) {
  test.require(Capability::generate_all_class_hook_events);
  rewrite(test, jvmti(), "java/util/concurrent/Phaser", "EntryRewriter.withReceiver", "arrive");
  define_boot_tracker(test);
  test.after([] { require_modifiable("java/util/concurrent/Phaser"); });
}
