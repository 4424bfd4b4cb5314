#include "testing/class_data.hpp"
#include "testing/cts.hpp"

CTS_TEST(
    hook_without_name,
    "A class that is defined without a name reaches the hook with a null name, and can be replaced",
    spec("ClassFileLoadHook.name")) {
  test.on<ClassFileLoadHook>(
      [](const ClassFileLoadHook& event) {
        if (event.loader != nullptr && given_name(event.loader)) {
          say(event, "by", event.loader);
          replace_class_data(
              jvmti(), event,
              edited(class_data(event), "instrumentation/Stamped", "instrumentation/Renamed"));
        }
      },
      Filter::everything);
}
