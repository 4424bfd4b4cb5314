#include "changes.hpp"

CTS_TEST(every_class,
         "Every class that is said to be modifiable can be retransformed, and no other",
         spec("IsModifiableClass"), spec("RetransformClasses")) {
  static std::atomic<std::size_t> events = 0;
  static std::atomic<bool> names_agree = true;
  test.require({Capability::retransform_classes, Capability::retransform_any_class,
                Capability::generate_all_class_hook_events});
  test.on<ClassFileLoadHook>(
      [](const ClassFileLoadHook& event) {
        if (event.class_being_redefined == nullptr) {
          return;
        }
        if (event.name == nullptr || jvmti()
                                         .GetClassSignature(event.class_being_redefined)
                                         .signature.substr(1)
                                         .starts_with(event.name)) {
          ++events;
        } else {
          names_agree = false;
        }
      },
      Filter::everything);
  test.at("retransform all", [] {
    std::vector<jclass> modifiable;
    for (jclass klass : jvmti().GetLoadedClasses()) {
      if (jvmti().IsModifiableClass(klass)) {
        modifiable.push_back(klass);
      } else if (error_of([&] { jvmti().RetransformClasses({klass}); }) !=
                 Error::UNMODIFIABLE_CLASS) {
        say(klass, "is not modifiable, yet not refused as such");
      }
    }
    jvmti().RetransformClasses(modifiable);
    say("as many events as classes", events == modifiable.size());
    say("no class that loads meanwhile is said to be redefined", names_agree.load());
  });
}
