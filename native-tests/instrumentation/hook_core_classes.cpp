#include "early_hooks.hpp"
#include "modifiable.hpp"

CTS_TEST(hook_core_classes, "The hook can replace the classes that the VM needs in order to start",
         spec("ClassFileLoadHook"), spec("jvmtiCapabilities.can_generate_early_class_hook_events"),
         program("Idle")) {
  static const std::array<std::string, 3> names{"Object", "String", "Thread"};
  test.require(Capability::get_source_file_name);
  hook_from_the_start([](const ClassFileLoadHook& event) {
    for (const std::string& name : names) {
      if (is_about(event, "java/lang/" + name) && event.loader == nullptr &&
          event.class_being_redefined == nullptr) {
        replace_class_data(jvmti(), event,
                           edited(class_data(event), name + ".java", name + ".hook"));
      }
    }
  });
  test.after([] {
    for (const std::string& name : names) {
      jclass klass = find_class("java/lang/" + name);
      require_modifiable("java/lang/" + name);
      say(klass, "is from", jvmti().GetSourceFileName(klass));
    }
  });
}
