#include "slots.hpp"

static void say_bare_slots(const Slots& slots) {
  std::vector<Value> values;
  for (const Slot slot : slots) {
    values.push_back(get_local(nullptr, bare_depth, slot.number, slot.type));
  }
  say("the agent sees", values);
}

static void set_bare_slots(const Slots& slots, const std::array<Value, 5>& values) {
  for (std::size_t index = 0; index < slots.size(); ++index) {
    set_local(nullptr, bare_depth, slots.at(index).number, values.at(index));
  }
}

CTS_TEST(without_table,
         "Without a variable table, a slot is read and set by the type that it now holds, past "
         "slot 255 too",
         spec("GetLocalInt.slot"), spec("SetLocalInt.slot"), spec("local"),
         program("NoDebugInformation")) {
  test.require(Capability::access_local_variables);
  test.at("pause", [] {
    say_bare_slots(low_bare_slots);
    say_bare_slots(high_bare_slots);
    set_bare_slots(low_bare_slots, {1, jlong{2} << 32, 3.0F, 4.0, new_string("low")});
    set_bare_slots(high_bare_slots, {5, jlong{-6}, 7.0F, 8.0, new_string("high")});
  });
  test.cold_and_warm();
}
