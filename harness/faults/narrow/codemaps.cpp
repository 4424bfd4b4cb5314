// Narrow faults of stack roots, of address maps and of GenerateEvents.
#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

Condition is_stack_local(bool (*holds)(const jvmtiHeapReferenceInfoStackLocal&)) {
  return both(is<jint>("kind", JVMTI_HEAP_REFERENCE_STACK_LOCAL), [holds](Call& call) {
    return holds(call.in<const jvmtiHeapReferenceInfo*>("info")->stack_local);
  });
}

CTS_VARIANTS(stack_root_faults) {
  using Local = const jvmtiHeapReferenceInfoStackLocal&;
  const auto lost = [](const std::string& where, bool (*holds)(Local)) {
    fault({Function::FollowReferences, HeapCallback::reference}, "stack-local-lost-" + where,
          is_stack_local(holds), drop);
  };
  lost("in-slot-zero", [](Local local) { return local.slot == 0; });
  lost("past-slot-255", [](Local local) { return local.slot > 0xff; });
  lost("below-third-frame", [](Local local) { return local.depth > 2; });
  lost("in-untagged-threads", [](Local local) { return local.thread_tag == 0; });
}

CTS_VARIANTS(address_map_faults) {
  const Event load = Event::CompiledMethodLoad;
  fault(load, "map-is-reversed", always, edit("map", reverse_elements));
  fault(load, "map-has-entry-for-minus-one", always, edit("map", [](Call&, Elements& map) {
          if (!map.empty()) {
            element_as<jvmtiAddrLocationMap>(map.front()).location = -1;
          }
        }));
  fault(load, "map-is-null-with-a-length", always, give<void*>("map", nullptr));
  fault(Event::CompiledMethodUnload, "address-is-inside-code", always,
        alter<const char*>("code_addr", [](const char*& address) { ++address; }));
}

CTS_VARIANTS(generated_event_faults) {
  const Function generate = Function::GenerateEvents;
  for (const Event event : {Event::CompiledMethodLoad, Event::DynamicCodeGenerated}) {
    const std::string name(info(event).name);
    const Condition asks_for_it = is<jvmtiEvent>("event_type", static_cast<jvmtiEvent>(event));
    fault(generate, "ignores-" + name, asks_for_it, drop);
    fault(generate, "works-once-for-" + name, both(asks_for_it, after(1)), drop);
  }
  fault(generate, "sends-each-twice", always, twice);
  fault(generate, "always-sends-compiled-code", always,
        pass<jvmtiEvent>("event_type", JVMTI_EVENT_COMPILED_METHOD_LOAD));
}

}  // namespace
}  // namespace cts::faults
