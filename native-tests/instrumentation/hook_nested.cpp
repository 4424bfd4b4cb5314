#include "testing/class_data.hpp"
#include "testing/cts.hpp"

CTS_TEST(
    hook_nested,
    "The hook runs on the loading thread before ClassLoad, and a class that it loads has its own",
    spec("ClassFileLoadHook"), spec("ClassLoad"), also_virtual()) {
  static jmethodID load_helper = nullptr;
  test.set_up([] { load_helper = find_method("HookNested.loadHelper"); });
  stamp_classes(jvmti(), '1');
  test.on<ClassFileLoadHook>([](const ClassFileLoadHook& event) {
    if (is_about(event, "Stamped")) {
      call_java(load_helper, nullptr);
    } else if (is_about(event, "HookNested$Helper")) {
      say(event);
    }
  });
  test.on<ClassLoad>([](const ClassLoad& event) {
    if (class_name(event.klass) == "Stamped") {
      say(event);
    }
  });
}
