// The faults that every capability can have.
#include <memory>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

Variant& capability_fault(const CapabilityInfo& capability, Function subject, const char* what) {
  Variant& added = variant(std::string(capability.name) + '/' + what);
  added.subject = subject;
  return added.since(capability.since).needs(capability.id);
}

Condition names(Capability capability) {
  return [capability](Call& call) {
    const auto* set = call.in<const jvmtiCapabilities*>("capabilities_ptr");
    return set != nullptr && CapabilitySet(*set).contains(capability);
  };
}

Effect pass_without(Capability capability) {
  return [capability](Call& call) {
    auto& given = call.in<const jvmtiCapabilities*>("capabilities_ptr");
    const CapabilitySet rest = CapabilitySet(*given).remove(capability);
    given = &rest.bits();
    call.proceed();
  };
}

void advertise_only(const CapabilityInfo& capability) {
  const Capability id = capability.id;
  const auto holder = std::make_shared<std::atomic<jvmtiEnv*>>();
  capability_fault(capability, Function::AddCapabilities, "advertised-but-not-implemented")
      .also(Function::AddCapabilities, names(id),
            [id, holder](Call& call) {
              *holder = call.env();
              pass_without(id)(call);
            })
      .also(Function::RelinquishCapabilities, names(id), [holder](Call&) { *holder = nullptr; })
      .also(
          Function::GetCapabilities, [holder](Call& call) { return *holder == call.env(); },
          alter<jvmtiCapabilities>("capabilities_ptr", [id](jvmtiCapabilities& set) {
            set = CapabilitySet(set).add(id).bits();
          }));
}

CTS_VARIANTS(capability_faults) {
  for (const CapabilityInfo& capability : all_capabilities()) {
    const Capability id = capability.id;
    advertise_only(capability);
    capability_fault(capability, Function::GetCapabilities, "reported-in-wrong-bit")
        .also(Function::GetCapabilities, both(&Call::succeeds, names(id)), [id](Call& call) {
          auto& set = call.out<jvmtiCapabilities>("capabilities_ptr");
          const auto neighbour = static_cast<Capability>(static_cast<unsigned>(id) ^ 1U);
          set = CapabilitySet(set).remove(id).add(neighbour).bits();
        });
    capability_fault(capability, Function::AddCapabilities, "offered-but-refused")
        .also(Function::AddCapabilities, names(id), fail_with(Error::NOT_AVAILABLE));
    capability_fault(capability, Function::RelinquishCapabilities, "never-relinquished")
        .also(Function::RelinquishCapabilities, names(id), pass_without(id));
  }
}

}  // namespace
}  // namespace cts::faults
