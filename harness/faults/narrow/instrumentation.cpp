// Narrow faults of class hooks, native method binding and compiled code.
#include <algorithm>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

void ignore_new_bytes(Call& call) {
  call.proceed();
  call.out<unsigned char*>("new_class_data") = nullptr;
  call.out<jint>("new_class_data_len") = 0;
}

CTS_VARIANTS(class_hook_faults) {
  const Event hook = Event::ClassFileLoadHook;
  const Condition is_first_load = is_null("class_being_redefined");
  const auto has_custom_loader = [](Call& call) {
    const std::string loader = type_of(call, call.in<jobject>("loader"));
    return !loader.empty() && !loader.starts_with("Ljdk/") && !loader.starts_with("Lsun/");
  };
  for (const Kind& each : {Kind{"first-loads", is_first_load},
                           {"redefinitions", unless(is_first_load)},
                           {"boot-classes", is_null("loader")},
                           {"custom-loaders", has_custom_loader}}) {
    fault(hook, "lost-for-" + each.name, each.holds, drop);
    fault(hook, "new-bytes-ignored-for-" + each.name, each.holds, ignore_new_bytes);
  }
  fault(hook, "new-bytes-ignored-in-second-environment", in_second_environment, ignore_new_bytes);
  fault(hook, "lost-for-large-classes", exceeds<jint>("class_data_len", 0xffff), drop);
  fault(hook, "name-has-dots", always,
        rewrite("name", [](std::string& name) { std::ranges::replace(name, '/', '.'); }));
  fault_for(hook, "lost-in", {"threads-but-main", "virtual-threads", "callbacks"}, drop);
  fault(hook, "lost-for-unnamed-classes", is_null("name"), drop);
  fault(hook, "stops-after-5000", after(5000), drop);
  fault(hook, "lost-before-vm-init", unless(in_phase(JVMTI_PHASE_LIVE)), drop);
  fault(hook, "loader-is-null-in-redefinitions", unless(is_first_load),
        give<jobject>("loader", nullptr));
  fault(hook, "domain-is-null-in-redefinitions", unless(is_first_load),
        give<jobject>("protection_domain", nullptr));
  fault(hook, "longer-bytes-ignored", always, [](Call& call) {
    call.proceed();
    if (call.out<jint>("new_class_data_len") > call.in<jint>("class_data_len")) {
      ignore_new_bytes(call);
    }
  });
  fault(Function::AddCapabilities, "early-class-hooks-come-unasked", in_phase(JVMTI_PHASE_ONLOAD),
        [](Call& call) {
          call.proceed();
          real().AddCapabilities(
              call.env(), &CapabilitySet(Capability::generate_early_class_hook_events).bits());
        })
      .since(9)
      .needs(Capability::generate_all_class_hook_events);
}

CTS_VARIANTS(native_binding_faults) {
  using enum Function;
  const Event bind = Event::NativeMethodBind;
  fault_for(bind, "lost-for",
            {"static-methods", "instance-methods", "synchronized-methods", "library-methods"},
            drop);
  fault_for(bind, "lost-in", {"threads-but-main", "virtual-threads"}, drop);
  fault(bind, "lost-in-second-environment", in_second_environment, drop);
  fault(bind, "stops-after-5000", after(5000), drop);
  fault(
      bind, "lost-when-bound-again",
      [](Call& call) {
        static thread_local jmethodID previous = nullptr;
        return std::exchange(previous, method_of(call)) == method_of(call);
      },
      drop);
  fault(bind, "new-address-ignored", always, [](Call& call) {
    void* const before = call.out<void*>("new_address_ptr");
    call.proceed();
    call.out<void*>("new_address_ptr") = before;
  });
  fault(SetNativeMethodPrefix, "cannot-be-removed", is_null("prefix"), drop);
  fault(SetNativeMethodPrefix, "works-once", after(1), drop);
  fault(SetNativeMethodPrefix, "ignored-when-live", in_phase(JVMTI_PHASE_LIVE), drop);
  fault(SetNativeMethodPrefixes, "cannot-be-removed", is<jint>("prefix_count", 0), drop);
  fault(SetNativeMethodPrefixes, "need-no-wrapper-between",
        both(is<jint>("prefix_count", 2), unless(is_null("prefixes"))), [](Call& call) {
          auto& given = call.in<char**>("prefixes");
          std::string joined = std::string(given[1]) + given[0];
          std::array three{joined.data(), given[0], given[1]};
          given = three.data();
          call.in<jint>("prefix_count") = 3;
          call.proceed();
        });
  fault(SetNativeMethodPrefixes, "applied-in-reverse",
        both(exceeds<jint>("prefix_count", 1), unless(is_null("prefixes"))), [](Call& call) {
          auto& given = call.in<char**>("prefixes");
          std::vector<char*> reversed(given, given + call.in<jint>("prefix_count"));
          std::ranges::reverse(reversed);
          given = reversed.data();
          call.proceed();
        });
}

CTS_VARIANTS(compiled_code_faults) {
  const Event load = Event::CompiledMethodLoad;
  fault(load, "code-size-is-zero", always, give<jint>("code_size", 0));
  fault(load, "map-lies-outside-code", always,
        alter<const char*>("code_addr", [](Call& call, const char*& address) {
          address += call.in<jint>("code_size");
        }));
  fault(load, "map-names-instruction-after-call", always,
        edit("map", [](Call& call, Elements& map) {
          for (std::string& element : map) {
            jlocation& location = element_as<jvmtiAddrLocationMap>(element).location;
            const Opcode opcode = opcode_at(method_of(call), location);
            location += is_between(opcode, Opcode::invokevirtual, Opcode::invokestatic) ? 3 : 0;
          }
        }));
  fault(Event::DynamicCodeGenerated, "name-is-null", always, give<char*>("name", nullptr));
  fault(Event::DynamicCodeGenerated, "length-is-negative", always, give<jint>("length", -1));
}

}  // namespace
}  // namespace cts::faults
