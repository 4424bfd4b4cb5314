// Narrow faults of MethodEntry and MethodExit.
#include "faults/narrow/java_values.hpp"

namespace cts::faults {
namespace {

/// Holds when the method's caller is of a kind.
Condition called_from(bool (*holds)(Call&, jmethodID caller)) {
  return [holds](Call& call) {
    jmethodID caller = nullptr;
    jlocation location = 0;
    real().GetFrameLocation(call.env(), nullptr, 1, &caller, &location);
    return holds(call, caller);
  };
}

void define_call_faults(Event event) {
  fault_for(event, "lost-for",
            {"native-methods", "static-methods", "instance-methods", "private-methods",
             "final-methods", "synchronized-methods", "bridge-methods", "varargs-methods",
             "constructors", "static-initializers", "lambda-bodies", "interface-methods",
             "library-methods", "custom-loaders-methods"},
            drop);
  fault_for(event, "sent-twice-for", {"native-methods", "synchronized-methods"}, twice);
  fault(event, "lost-in-recursion",
        called_from([](Call& call, jmethodID caller) { return caller == method_of(call); }), drop);
  fault(event, "lost-when-called-by-jni", called_from([](Call& call, jmethodID caller) {
          return (describe(call, caller).modifiers & flags::is_native) != 0 &&
                 !is_class_of_kind(call, declaring_class(call, caller), "boot-classes");
        }),
        drop);
  fault(event, "lost-in-deep-stacks", deeper_than(500), drop);
  fault(
      event, "lost-for-empty-methods",
      [](Call& call) {
        jlocation start = 0;
        jlocation end = -1;
        real().GetMethodLocation(call.env(), method_of(call), &start, &end);
        return end == start;
      },
      drop);
  fault(event, "names-overridden-method", kind("instance-methods"), [](Call& call) {
    const Member method = describe(call, method_of(call));
    jclass parent = current_jni()->GetSuperclass(class_of(call));
    jint count = 0;
    jmethodID* methods = nullptr;
    real().GetClassMethods(call.env(), parent, &count, &methods);
    for (jmethodID other : std::span(methods, count)) {
      const Member found = describe(call, other);
      if (found.name == method.name && found.signature == method.signature &&
          found.name != "<init>") {
        call.in<jmethodID>("method") = other;
      }
    }
  });
}

CTS_VARIANTS(method_faults) {
  const Event exit = Event::MethodExit;
  const Condition threw = is<jboolean>("was_popped_by_exception", JNI_TRUE);
  define_call_faults(Event::MethodEntry);
  define_call_faults(exit);
  define_value_faults(exit, "return_value");
  fault(exit, "lost-for-exceptions", threw, drop);
  fault(exit, "sent-twice-for-exceptions", threw, twice);
  fault(exit, "lost-for-void", value_is('V'), drop);
  for (const Kind& each :
       kinds({"native-methods", "synchronized-methods", "constructors", "static-initializers"})) {
    fault(exit, "exception-unnoticed-in-" + each.name, both(threw, each.holds),
          give<jboolean>("was_popped_by_exception", JNI_FALSE));
  }
  for (const JavaType& type : java_types()) {
    fault(exit, "native-" + type.name + "-value-is-zero",
          both(value_is(type.code), kind("native-methods")), give("return_value", jvalue{.j = 0}));
  }
  fault_for(exit, "value-is-zero-for",
            {"synchronized-methods", "instance-methods", "virtual-threads"},
            give("return_value", jvalue{.j = 0}));
}

}  // namespace
}  // namespace cts::faults
