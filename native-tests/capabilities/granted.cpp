// For each capability, a test that holds it and no other that it can do without.
#include "demonstration.hpp"

namespace {

/// Those that tools commonly add to a running VM. It must then switch them on late.
constexpr std::array added_late{Capability::tag_objects,
                                Capability::suspend,
                                Capability::redefine_classes,
                                Capability::retransform_classes,
                                Capability::generate_monitor_events,
                                Capability::generate_sampled_object_alloc_events,
                                Capability::support_virtual_threads};

void add_demonstration(Capability capability, Demonstration demonstration) {
  const std::string name = show(capability);
  std::vector<Trait>& traits = demonstration.traits;
  traits.insert(traits.end(),
                {spec("jvmtiCapabilities." + name), since(info(capability).since), expected(name)});
  add_test("capabilities/" + name, demonstration.rule, traits,
           [capability, body = demonstration.body](Test& test) {
             test.require(capability);
             body(test);
           });
  if (std::ranges::count(added_late, capability) > 0) {
    add_test("capabilities/" + name + "_added_live",
             demonstration.rule + ", with the capability added in the live phase", traits,
             [capability, body = demonstration.body](Test& test) {
               test.set_up([capability] { jvmti().require(capability); });
               body(test);
             });
  }
}

[[maybe_unused]] const bool demonstrations_are_added = [] {
#define CTS_CAPABILITY(name, ...) add_demonstration(Capability::name, demonstration_of_##name());
#include "spec/capabilities.def"
#undef CTS_CAPABILITY
  return true;
}();

}  // namespace
