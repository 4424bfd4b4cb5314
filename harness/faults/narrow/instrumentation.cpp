// Narrow faults of class hooks, redefinition, native method binding and compiled code.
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
  fault_for(hook, "lost-in", {"threads-but-main"}, drop);
}

CTS_VARIANTS(redefinition_faults) {
  using enum Function;
  for (const Function function : {RedefineClasses, RetransformClasses}) {
    const auto first_class_is = [function](std::string_view class_kind) {
      return [=](Call& call) {
        // A class definition starts with its class.
        const auto* first =
            call.in<const jclass*>(function == RedefineClasses ? "class_definitions" : "classes");
        return first != nullptr && call.in<jint>("class_count") > 0 &&
               is_class_of_kind(call, *first, class_kind);
      };
    };
    for (const char* each : {"interfaces", "boot-classes", "custom-loaders"}) {
      fault(function, std::string("ignores-") + each, first_class_is(each), drop);
    }
    fault(function, "works-once", after(1), drop);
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
  static std::atomic<jmethodID> method;
  static std::atomic<jlocation> location;
  fault(RedefineClasses, "keeps-breakpoints", &Call::succeeds,
        [](Call& call) { real().SetBreakpoint(call.env(), method, location); })
      .also(SetBreakpoint, always,
            [](Call& call) {
              method = method_of(call);
              location = call.in<jlocation>("location");
            })
      .needs(Capability::generate_breakpoint_events);
}

CTS_VARIANTS(native_binding_faults) {
  using enum Function;
  const Event bind = Event::NativeMethodBind;
  fault_for(bind, "lost-for", {"static-methods", "instance-methods", "library-methods"}, drop);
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
  fault(SetNativeMethodPrefixes, "cannot-be-removed", is<jint>("prefix_count", 0), drop);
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
