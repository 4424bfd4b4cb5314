// Narrow faults of redefinition, retransformation and obsolete methods.
#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

// A class definition starts with its class.
const jclass* first_class(Call& call, Function function) {
  return call.in<const jclass*>(function == Function::RedefineClasses ? "class_definitions"
                                                                      : "classes");
}

void initialize(jclass klass) {
  current_jni()->GetMethodID(klass, "toString", "()Ljava/lang/String;");
  current_jni()->ExceptionClear();
}

CTS_VARIANTS(redefinition_faults) {
  using enum Function;
  for (const Function function : {RedefineClasses, RetransformClasses}) {
    const auto first_class_is = [function](std::string_view class_kind) {
      return [=](Call& call) {
        const jclass* first = first_class(call, function);
        return first != nullptr && call.in<jint>("class_count") > 0 &&
               is_class_of_kind(call, *first, class_kind);
      };
    };
    for (const char* each :
         {"interfaces", "annotations", "enums", "abstract-classes", "final-classes",
          "non-ascii-classes", "boot-classes", "custom-loaders"}) {
      fault(function, std::string("ignores-") + each, first_class_is(each), drop);
    }
    fault(function, "refuses-records", first_class_is("records"),
          fail_with(Error::INVALID_CLASS_FORMAT))
        .since(17);
    fault_for(function, "ignored-in", {"threads-but-main", "virtual-threads"}, drop);
    fault(function, "works-once", after(1), drop);
    fault(function, "stops-after-30", after(30), drop);
    fault(function, "takes-at-most-64-classes", exceeds<jint>("class_count", 64),
          pass<jint>("class_count", 64));
    fault(function, "initializes-the-class", exceeds<jint>("class_count", 0),
          deliver([function](Call& call) { initialize(*first_class(call, function)); }));
    fault(function, "refuses-empty-list", is<jint>("class_count", 0),
          fail_with(Error::ILLEGAL_ARGUMENT));
    fault(function, "failure-is-not-atomic",
          both(exceeds<jint>("class_count", 1), unless(&Call::succeeds)),
          [](Call& call) {
            call.in<jint>("class_count") = 1;
            call.repeat();
          })
        .on_result(std::nullopt);
  }
  fault(RetransformClasses, "ignored-in-callbacks", inside_callback, drop);
  fault(
      RedefineClasses, "refuses-large-classes",
      [](Call& call) {
        const auto* first = call.in<const jvmtiClassDefinition*>("class_definitions");
        return first != nullptr && call.in<jint>("class_count") > 0 &&
               first->class_byte_count > 0xffff;
      },
      fail_with(Error::INVALID_CLASS_FORMAT));
  fault_for(IsMethodObsolete, "false-for",
            {"static-methods", "instance-methods", "private-methods", "synchronized-methods",
             "constructors", "static-initializers", "interface-methods"},
            give<jboolean>("is_obsolete_ptr", JNI_FALSE));
  fault_for(IsMethodObsolete, "true-for", {"native-methods", "abstract-methods"},
            give<jboolean>("is_obsolete_ptr", JNI_TRUE));
}

CTS_VARIANTS(lasting_effect_faults) {
  using enum Function;
  static std::atomic<jmethodID> method;
  static std::atomic<jlocation> location;
  static std::atomic<jobject> tagged;
  for (const Function function : {RedefineClasses, RetransformClasses}) {
    fault(function, "keeps-breakpoints", &Call::succeeds,
          [](Call& call) { real().SetBreakpoint(call.env(), method, location); })
        .also(SetBreakpoint, always,
              [](Call& call) {
                method = method_of(call);
                location = call.in<jlocation>("location");
              })
        .needs(Capability::generate_breakpoint_events);
    fault(function, "loses-tags", &Call::succeeds,
          [](Call& call) { real().SetTag(call.env(), tagged, 0); })
        .also(SetTag, &Call::succeeds,
              [](Call& call) {
                tagged = current_jni()->NewWeakGlobalRef(call.in<jobject>("object"));
              })
        .needs(Capability::tag_objects);
    fault(function, "unbinds-native-methods", exceeds<jint>("class_count", 0),
          deliver([function](Call& call) {
            current_jni()->UnregisterNatives(*first_class(call, function));
          }));
  }
}

}  // namespace
}  // namespace cts::faults
