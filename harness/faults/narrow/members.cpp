// Narrow faults in what the VM says about the fields, methods and interfaces of a class.
#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

/// Appends what the same call gives for the superclass.
Effect add_inherited(std::string_view list, std::string_view count) {
  return edit(list, [=](Call& call, Elements& elements) {
    jclass parent = current_jni()->GetSuperclass(class_of(call));
    if (parent != nullptr) {
      void** inherited = nullptr;
      jint inherited_count = 0;
      call.in<jclass>("klass") = parent;
      call.in<void***>(list) = &inherited;
      call.in<jint*>(count) = &inherited_count;
      call.repeat();
      for (void* const& element : std::span(inherited, inherited_count)) {
        elements.emplace_back(reinterpret_cast<const char*>(&element), sizeof element);
      }
    }
  });
}

CTS_VARIANTS(member_faults) {
  using enum Function;
  using Flag = std::pair<std::string, jint>;
  const auto omit_methods = [](bool (*is_lost)(const Member&)) {
    return omit<jmethodID>("methods_ptr", [is_lost](Call& call, jmethodID method) {
      return is_lost(describe(call, method));
    });
  };
  fault(GetClassMethods, "omits-constructors", always,
        omit_methods([](const Member& method) { return method.name == "<init>"; }));
  fault(GetClassMethods, "omits-static-initializer", always,
        omit_methods([](const Member& method) { return method.name == "<clinit>"; }));
  fault(GetClassMethods, "omits-synthetic", always, omit_methods([](const Member& method) {
          return (method.modifiers & flags::is_synthetic) != 0;
        }));
  fault(GetClassMethods, "includes-inherited", always,
        add_inherited("methods_ptr", "method_count_ptr"));
  fault(GetClassMethods, "ignores-original-order", always, edit("methods_ptr", reverse_elements))
      .needs(Capability::maintain_original_method_order);
  fault(GetClassFields, "includes-inherited", always,
        add_inherited("fields_ptr", "field_count_ptr"));
  for (const auto& [name, flag] : {Flag{"static", flags::is_static},
                                   {"private", flags::is_private},
                                   {"synthetic", flags::is_synthetic}}) {
    fault(GetClassFields, "omits-" + name, always,
          omit<jfieldID>("fields_ptr", [flag](Call& call, jfieldID field) {
            jint modifiers = 0;
            real().GetFieldModifiers(call.env(), class_of(call), field, &modifiers);
            return (modifiers & flag) != 0;
          }));
  }
  fault(GetImplementedInterfaces, "includes-inherited", always,
        add_inherited("interfaces_ptr", "interface_count_ptr"));
  fault_for(GetImplementedInterfaces, "empty-for", {"interfaces"},
            give<jint>("interface_count_ptr", 0));
  fault(GetFieldDeclaringClass, "echoes-the-class", always,
        alter<jclass>("declaring_class_ptr", [](Call& call, jclass& klass) {
          klass = static_cast<jclass>(current_jni()->NewLocalRef(class_of(call)));
        }));
  for (const auto& [name, flag] : {Flag{"protected", flags::is_protected},
                                   {"final", flags::is_final},
                                   {"volatile", flags::is_volatile},
                                   {"transient", flags::is_transient},
                                   {"enum", flags::is_enum}}) {
    fault(GetFieldModifiers, "never-" + name, always, clear_bits("modifiers_ptr", flag));
  }
  for (const auto& [name, flag] : {Flag{"protected", flags::is_protected},
                                   {"synchronized", flags::is_synchronized},
                                   {"bridge", flags::is_bridge},
                                   {"varargs", flags::is_varargs},
                                   {"native", flags::is_native},
                                   {"abstract", flags::is_abstract}}) {
    fault(GetMethodModifiers, "never-" + name, always, clear_bits("modifiers_ptr", flag));
  }
  for (const auto& [name, flag] : {Flag{"interface", flags::is_interface},
                                   {"enum", flags::is_enum},
                                   {"abstract", flags::is_abstract},
                                   {"annotation", flags::is_annotation}}) {
    fault(GetClassModifiers, "never-" + name, always, clear_bits("modifiers_ptr", flag));
  }
  fault(GetArgumentsSize, "forgets-receiver", kind("instance-methods"),
        alter<jint>("size_ptr", [](jint& size) { --size; }));
  fault(
      GetArgumentsSize, "long-takes-one-slot",
      [](Call& call) {
        const std::string signature = describe(call, method_of(call)).signature;
        return signature.find('J') < signature.find(')');
      },
      alter<jint>("size_ptr", [](jint& size) { --size; }));
  fault(GetMaxLocals, "is-a-byte", always, clear_bits("max_ptr", ~0xff));
  fault_for(IsMethodSynthetic, "false-for", {"bridge-methods", "lambda-bodies"},
            give<jboolean>("is_synthetic_ptr", 0));
  fault_for(IsMethodNative, "true-for", {"abstract-methods"}, give<jboolean>("is_native_ptr", 1));
  fault(GetLineNumberTable, "line-is-a-signed-short", always,
        alter_each<jvmtiLineNumberEntry>("table_ptr", [](jvmtiLineNumberEntry& entry) {
          entry.line_number = static_cast<jshort>(entry.line_number);
        }));
  fault(GetLocalVariableTable, "omits-this", always,
        omit<jvmtiLocalVariableEntry>("table_ptr", [](Call&, jvmtiLocalVariableEntry entry) {
          return std::strcmp(entry.name, "this") == 0;
        }));
  fault(GetLocalVariableTable, "generic-is-always-absent", always,
        alter_each<jvmtiLocalVariableEntry>("table_ptr", [](jvmtiLocalVariableEntry& entry) {
          entry.generic_signature = nullptr;
        }));
  static std::atomic<jlocation> breakpoint = -1;
  fault(GetBytecodes, "shows-breakpoints", always,
        edit("bytecodes_ptr",
             [](Call&, Elements& code) {
               if (breakpoint >= 0 && breakpoint < std::ssize(code)) {
                 code[breakpoint] = "\xca";
               }
             }))
      .also(SetBreakpoint, always, [](Call& call) { breakpoint = call.in<jlocation>("location"); })
      .needs(Capability::generate_breakpoint_events);
}

}  // namespace
}  // namespace cts::faults
