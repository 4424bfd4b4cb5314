// The capabilities that see or change class files.
#include "demonstration.hpp"
#include "testing/class_data.hpp"

namespace {

/// Hands a class of the library to the action, and shows the hook event that the action causes.
void change_library_class(Test& test, void (*change)(jclass, const Bytes&)) {
  test.on<ClassFileLoadHook>(
      [](const ClassFileLoadHook& event) {
        if (is_about(event, "java/util/ArrayList")) {
          say(event);
        }
      },
      Filter::everything);
  test.at("change", [change](Call& call) {
    if (!jvmti().IsModifiableClass(call.klass())) {
      unsupported(words("the JVM cannot modify", call.object()));
    }
    change(call.klass(), call.bytes(1));
  });
}

void redefine(jclass klass, const Bytes& class_file) {
  jvmti().RedefineClasses({{klass, static_cast<jint>(class_file.size()), class_file.data()}});
}

}  // namespace

CTS_DEMONSTRATION(redefine_classes, "A redefined method runs its new code", program("Changing")) {
  test.at("change",
          [](Call& call) { redefine(call.klass(), edited(call.bytes(1), "first", "later")); });
}

CTS_DEMONSTRATION(retransform_classes, "A retransformed method runs its new code",
                  program("Changing")) {
  test.on<ClassFileLoadHook>([](const ClassFileLoadHook& event) {
    if (event.class_being_redefined != nullptr) {
      replace_class_data(jvmti(), event, edited(class_data(event), "first", "later"));
    }
  });
  test.at("change", [](Call& call) { jvmti().RetransformClasses({call.klass()}); });
}

CTS_DEMONSTRATION(redefine_any_class, "A modifiable class of the library can be redefined",
                  program("ChangingLibrary")) {
  test.require(Capability::redefine_classes);
  change_library_class(test, redefine);
}

CTS_DEMONSTRATION(retransform_any_class, "A modifiable class of the library can be retransformed",
                  program("ChangingLibrary")) {
  test.require(Capability::retransform_classes);
  change_library_class(test,
                       [](jclass klass, const Bytes&) { jvmti().RetransformClasses({klass}); });
}

CTS_DEMONSTRATION(generate_all_class_hook_events, "A class of the library passes through the hook",
                  program("Doubling")) {
  static constexpr const char* rarely_used = "java/util/concurrent/Exchanger";
  jvmti().handle<ClassFileLoadHook>(
      [](const ClassFileLoadHook& event) {
        if (is_about(event, rarely_used)) {
          say(event);
        }
      },
      Filter::everything);
  jvmti().enable(Event::ClassFileLoadHook);
  test.set_up([] { find_class(rarely_used); });
}

CTS_DEMONSTRATION(generate_early_class_hook_events, "The hook sees classes in the primordial phase",
                  program("Doubling")) {
  static std::atomic<bool> came_early;
  test.require(Capability::generate_all_class_hook_events);
  jvmti().handle<ClassFileLoadHook>(
      [](const ClassFileLoadHook&) {
        came_early = came_early || jvmti().GetPhase() == JVMTI_PHASE_PRIMORDIAL;
      },
      Filter::everything);
  jvmti().enable(Event::ClassFileLoadHook);
  test.set_up([] { say("a hook came in the primordial phase:", came_early.load()); });
}

CTS_DEMONSTRATION(generate_early_vmstart, "The start phase begins while the VM still loads classes",
                  program("Doubling")) {
  static std::atomic<bool> came_early;
  jvmti().handle<VMStart>([](const VMStart& event) { say(event, "in", jvmti().GetPhase()); });
  jvmti().handle<ClassLoad>(
      [](const ClassLoad&) { came_early = came_early || jvmti().GetPhase() == JVMTI_PHASE_START; },
      Filter::everything);
  jvmti().enable(Event::VMStart);
  jvmti().enable(Event::ClassLoad);
  test.set_up([] { say("a class was loaded in the start phase:", came_early.load()); });
}

CTS_NATIVE(Wrapping, answer)(JNIEnv* /*env*/, jclass /*klass*/)->jint { return 42; }

CTS_DEMONSTRATION(set_native_method_prefix, "A prefixed native method binds to the plain name",
                  program("Wrapping")) {
  jvmti().SetNativeMethodPrefix("wrapped");
}
