#include "watches.hpp"

CTS_TEST(floating_values,
         "The new value of a float or a double is exact for zeros, subnormals and infinities",
         spec("FieldModification.new_value")) {
  test.require(Capability::generate_field_modification_events);
  test.set_up([] {
    for (const char* name :
         {"Statics.single", "Statics.precise", "Values.single", "Values.precise"}) {
      watch(find_field(name));
    }
  });
  static std::vector<Value> written;
  test.on<FieldModification>([](const FieldModification& event) {
    written.emplace_back(event.signature_type, event.new_value);
  });
  test.at("copied", [] { say("written", std::exchange(written, {})); });
}
