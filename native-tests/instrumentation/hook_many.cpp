#include "testing/class_data.hpp"
#include "testing/cts.hpp"

CTS_TEST(hook_many, "The hook sees, and can replace, each of many thousand classes",
         spec("ClassFileLoadHook")) {
  static jint events = 0;
  // A class is defined only if the hook has given its bytes the right name.
  test.on<ClassFileLoadHook>([](const ClassFileLoadHook& event) {
    ++events;
    replace_class_data(jvmti(), event, edited(class_data(event), qualified("Stamped"), event.name));
  });
  test.at("define", [](Call& call) {
    const Bytes data = call.bytes();
    for (jint number = 100'000; number < 112'000; ++number) {
      local(jni()->DefineClass(qualified('C' + show(number)).c_str(), call.object(1),
                               reinterpret_cast<const jbyte*>(data.data()),
                               static_cast<jsize>(data.size())));
      check_java_exception();
    }
    say("events", events);
  });
}
