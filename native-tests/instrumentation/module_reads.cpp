#include "modifiable.hpp"
#include "testing/class_data.hpp"
#include "testing/cts.hpp"

CTS_TEST(module_reads,
         "The module of a transformed class reads the unnamed module of the main class's loader",
         spec("bcimodules"), since(11)) {
  test.require(Capability::generate_all_class_hook_events);
  test.on<ClassFileLoadHook>(
      [](const ClassFileLoadHook& event) {
        if (is_about(event, "java/util/concurrent/Phaser")) {
          replace_class_data(jvmti(), event,
                             edited(class_data(event), "Phaser.java", "Edited.java"));
        }
      },
      Filter::everything);
  test.after([] { require_modifiable("java/util/concurrent/Phaser"); });
}
