// Narrow faults of class events, and of what the VM says about classes, names and unnamed modules.
#include <algorithm>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

Effect omit_classes(std::string_view list, std::string_view class_kind) {
  return omit<jclass>(list, [class_kind](Call& call, jclass klass) {
    return is_class_of_kind(call, klass, class_kind);
  });
}

void mangle_non_ascii(std::string& text) {
  std::ranges::replace_if(text, [](char byte) { return (byte & 0x80) != 0; }, '?');
}

// A supplementary character is two surrogates of three bytes each, which start with 0xed.
void mangle_surrogates(std::string& text) { std::ranges::replace(text, '\xed', '\xec'); }

Effect empty_for_null(std::string_view parameter) {
  return alter<char*>(parameter, [](Call& call, char*& text) {
    text = text != nullptr ? text : allocate_string(call, "");
  });
}

bool is_unnamed_module(Call& call) {
  JNIEnv* env = current_jni();
  jobject module = call.in<jobject>("module");
  return type_of(call, module) == "Ljava/lang/Module;" &&
         env->CallBooleanMethod(
             module, env->GetMethodID(env->GetObjectClass(module), "isNamed", "()Z")) == JNI_FALSE;
}

CTS_VARIANTS(unnamed_module_faults) {
  using enum Function;
  for (const Function update :
       {AddModuleReads, AddModuleExports, AddModuleOpens, AddModuleUses, AddModuleProvides}) {
    fault(update, "refuses-unnamed-module", is_unnamed_module, fail_with(Error::INVALID_MODULE));
  }
  fault(IsModifiableModule, "false-for-unnamed-module", is_unnamed_module,
        give<jboolean>("is_modifiable_module_ptr", 0));
}

CTS_VARIANTS(class_event_faults) {
  for (const Event event : {Event::ClassLoad, Event::ClassPrepare}) {
    fault_for(event, "lost-for",
              {"interfaces", "annotations", "enums", "abstract-classes", "nested-classes",
               "hidden-classes", "proxy-classes", "boot-classes", "custom-loaders", "records"},
              drop);
    fault_for(event, "lost-in", {"threads-but-main", "daemon-threads", "virtual-threads"}, drop);
    fault_for(event, "sent-twice-for", {"interfaces", "custom-loaders"}, twice);
    fault(event, "stops-after-200", after(200), drop);
    fault(event, "also-sent-for-an-array", unless(kind("boot-classes")), [](Call& call) {
      call.proceed();
      jobject array = current_jni()->NewObjectArray(0, class_of(call), nullptr);
      call.in<jclass>("klass") = array != nullptr ? current_jni()->GetObjectClass(array) : nullptr;
      call.repeat();
    });
  }
}

CTS_VARIANTS(class_faults) {
  using enum Function;
  for (const char* each : {"arrays", "arrays-of-arrays", "interfaces", "custom-loaders"}) {
    for (const Function function : {GetLoadedClasses, GetClassLoaderClasses}) {
      fault(function, std::string("omits-") + each, always, omit_classes("classes_ptr", each));
    }
  }
  fault(GetLoadedClasses, "omits-hidden-classes", always,
        omit_classes("classes_ptr", "hidden-classes"))
      .since(17);
  fault(GetClassLoaderClasses, "omits-initiated-classes", unless(is_null("initiating_loader")),
        omit_classes("classes_ptr", "boot-classes"));
  fault(GetClassLoaderClasses, "empty-for-boot-loader", is_null("initiating_loader"),
        give<jint>("class_count_ptr", 0));

  fault_for(GetClassSignature, "misspelt-for", {"arrays", "arrays-of-arrays", "primitive-classes"},
            spoil("signature_ptr"));
  fault(GetClassSignature, "hidden-class-has-no-dot", kind("hidden-classes"),
        rewrite("signature_ptr", [](std::string& text) { std::ranges::replace(text, '.', '+'); }))
      .since(17);
  for (const auto& [function, name] : {std::pair{GetClassSignature, "signature_ptr"},
                                       {GetFieldName, "name_ptr"},
                                       {GetMethodName, "name_ptr"}}) {
    fault(function, "mangles-non-ascii", always, rewrite(name, mangle_non_ascii));
    fault(function, "mangles-surrogates", always, rewrite(name, mangle_surrogates));
    fault(function, "absent-generic-is-empty", always, empty_for_null("generic_ptr"));
    fault(function, "generic-is-always-absent", always, give<char*>("generic_ptr", nullptr));
    fault(function, "refuses-null-output", is_null(name), fail_with(Error::NULL_POINTER));
  }
  for (const auto& [name, bit] : {std::pair{"verified", JVMTI_CLASS_STATUS_VERIFIED},
                                  {"prepared", JVMTI_CLASS_STATUS_PREPARED},
                                  {"initialized", JVMTI_CLASS_STATUS_INITIALIZED},
                                  {"error", JVMTI_CLASS_STATUS_ERROR},
                                  {"array", JVMTI_CLASS_STATUS_ARRAY},
                                  {"primitive", JVMTI_CLASS_STATUS_PRIMITIVE}}) {
    fault(GetClassStatus, std::string("never-") + name, always, clear_bits("status_ptr", bit));
  }
  fault_for(GetClassStatus, "initialized-for", {"arrays", "primitive-classes", "callbacks"},
            set_bits("status_ptr", JVMTI_CLASS_STATUS_INITIALIZED));
  fault_for(GetClassModifiers, "not-final-for", {"arrays", "primitive-classes"},
            clear_bits("modifiers_ptr", flags::is_final));
  fault_for(GetClassModifiers, "public-for", {"arrays", "nested-classes"},
            set_bits("modifiers_ptr", flags::is_public));
  fault_for(IsInterface, "false-for", {"annotations"}, give<jboolean>("is_interface_ptr", 0));
  fault_for(IsInterface, "true-for", {"abstract-classes", "arrays"},
            give<jboolean>("is_interface_ptr", 1));
  fault_for(IsArrayClass, "false-for", {"arrays-of-arrays"},
            give<jboolean>("is_array_class_ptr", 0));
  fault_for(IsArrayClass, "true-for", {"primitive-classes"},
            give<jboolean>("is_array_class_ptr", 1));
  fault_for(IsModifiableClass, "true-for", {"arrays", "primitive-classes"},
            give<jboolean>("is_modifiable_class_ptr", 1));
  fault_for(GetClassLoader, "null-for", {"arrays", "custom-loaders"},
            give<jobject>("classloader_ptr", nullptr));
  fault(GetSourceFileName, "mangles-non-ascii", always,
        rewrite("source_name_ptr", mangle_non_ascii));
  fault(GetSourceDebugExtension, "cut-at-first-line", always,
        rewrite("source_debug_extension_ptr",
                [](std::string& text) { text.resize(std::min(text.size(), text.find('\n'))); }));
  fault(GetClassVersionNumbers, "minor-always-zero", always, give<jint>("minor_version_ptr", 0));
}

}  // namespace
}  // namespace cts::faults
