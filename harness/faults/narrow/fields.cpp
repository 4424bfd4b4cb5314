// Narrow faults of field watches.
#include "faults/narrow/java_values.hpp"

namespace cts::faults {
namespace {

Condition field_type_is(char code) {
  return [code](Call& call) { return field_of(call).signature.starts_with(code); };
}

void define_watch_faults(Event event, Function set, Function clear, Function clear_other_kind) {
  for (const JavaType& type : java_types()) {
    const Condition has_this_type = field_type_is(type.code);
    fault(event, "lost-for-static-" + type.name, both(has_this_type, kind("static-fields")), drop);
    fault(event, "lost-for-instance-" + type.name, both(has_this_type, kind("instance-fields")),
          drop);
    fault(event, "lost-for-jni-" + type.name, both(has_this_type, kind("native-methods")), drop);
  }
  fault_for(event, "lost-for",
            {"final-fields", "volatile-fields", "transient-fields", "private-fields",
             "array-fields", "inherited-fields", "interfaces", "boot-classes", "custom-loaders"},
            drop);
  fault_for(event, "lost-in",
            {"constructors", "static-initializers", "synchronized-methods", "lambda-bodies",
             "interface-methods"},
            drop);
  fault(event, "lost-for-jni-static", both(kind("native-methods"), kind("static-fields")), drop);
  fault(
      event, "lost-outside-declaring-class",
      [](Call& call) {
        return signature_of(call, class_of(call)) !=
               signature_of(call, declaring_class(call, method_of(call)));
      },
      drop);
  fault(event, "static-has-class-as-object", kind("static-fields"),
        [](Call& call) { call.in<jobject>("object") = class_of(call); });
  fault(event, "object-is-always-the-first", kind("instance-fields"), [](Call& call) {
    static thread_local jobject first = current_jni()->NewGlobalRef(call.in<jobject>("object"));
    if (type_of(call, first) == type_of(call, call.in<jobject>("object"))) {
      call.in<jobject>("object") = first;
    }
  });
  fault(event, "native-method-is-its-caller", kind("native-methods"), [](Call& call) {
    real().GetFrameLocation(call.env(), nullptr, 1, &call.in<jmethodID>("method"),
                            &call.in<jlocation>("location"));
  });

  fault(set, "holds-only-8", after(8), drop);
  fault_for(set, "ignored-in", {"callbacks"}, drop);
  fault_for(set, "refused-in", {"virtual-threads"}, fail_with(Error::INTERNAL));
  fault_for(clear, "ignored-in", {"callbacks"}, drop);
  fault_for(clear, "ignored-for", {"static-fields", "instance-fields"}, drop);
  fault(clear, "clears-whole-class", &Call::succeeds, [](Call& call) {
    jint count = 0;
    jfieldID* fields = nullptr;
    real().GetClassFields(call.env(), class_of(call), &count, &fields);
    for (jfieldID field : std::span(fields, count)) {
      call.in<jfieldID>("field") = field;
      call.repeat();
    }
  });
  fault(clear, "clears-both-kinds", &Call::succeeds, [clear_other_kind](Call& call) {
    const auto other = clear_other_kind == Function::ClearFieldAccessWatch
                           ? real().ClearFieldAccessWatch
                           : real().ClearFieldModificationWatch;
    other(call.env(), class_of(call), call.in<jfieldID>("field"));
  });
}

bool stores_same_int(Call& call) {
  jobject object = call.in<jobject>("object");
  return object != nullptr && value_type_of(call) == 'I' &&
         current_jni()->GetIntField(object, call.in<jfieldID>("field")) ==
             call.in<jvalue>("new_value").i;
}

CTS_VARIANTS(field_faults) {
  using enum Function;
  const Event write = Event::FieldModification;
  define_watch_faults(Event::FieldAccess, SetFieldAccessWatch, ClearFieldAccessWatch,
                      ClearFieldModificationWatch);
  define_watch_faults(write, SetFieldModificationWatch, ClearFieldModificationWatch,
                      ClearFieldAccessWatch);
  define_value_faults(write, "new_value");
  for (const char type : {'Z', 'B', 'C', 'S'}) {
    fault(write, std::string("signature-type-") + type + "-is-I", value_is(type),
          give("signature_type", 'I'));
  }
  fault(write, "lost-when-value-is-unchanged", stores_same_int, drop);
  fault(write, "lost-when-null-is-stored",
        both(value_is('L'), [](Call& call) { return call.in<jvalue>("new_value").l == nullptr; }),
        drop);
}

}  // namespace
}  // namespace cts::faults
