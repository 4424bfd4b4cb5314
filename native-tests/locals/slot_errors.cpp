#include "slots.hpp"

CTS_TEST(wrong_type, "A variable is neither read nor set as another type than it is declared with",
         spec("GetLocalInt"), spec("SetLocalInt"), program("Holder"), recommended()) {
  test.require(Capability::access_local_variables);
  test.at("pause", [] {
    for (const Slot slot : holder_slots) {
      std::string other_types = "IJFDL";
      std::erase(other_types, slot.type);
      say(slot.type, "as", other_types, errors_at_slot(1, slot.number, other_types));
    }
  });
  test.cold_and_warm(1'000);
}

CTS_TEST(invalid_slot,
         "A slot outside the frame, or whose variable is not yet in scope, is refused",
         spec("GetLocalInt.slot"), spec("SetLocalInt.slot"), program("Holder"), recommended()) {
  test.require(Capability::access_local_variables);
  test.at("pause", [] {
    for (const jint number : {-1, 10, 0x10001}) {
      say("slot", number, errors_at_slot(1, number));
    }
    say("not yet in scope:", errors_at_slot(1, 9, "I"));
  });
}

CTS_TEST(largest_slot, "The largest slot number is refused, also for a type that takes two slots",
         spec("GetLocalLong.slot"), program("Holder"), recommended()) {
  test.require(Capability::access_local_variables);
  test.at("pause", [] { say("errors", errors_at_slot(1, std::numeric_limits<jint>::max())); });
}

CTS_TEST(invalid_slot_without_table,
         "A slot outside the frame is refused also where there is no variable table",
         spec("GetLocalInt.slot"), program("NoDebugInformation"), recommended()) {
  test.require(Capability::access_local_variables);
  test.at("pause", [] {
    for (const jint number : {-1, 307, 0x10006}) {
      say("slot", number, errors_at_slot(bare_depth, number));
    }
  });
}

CTS_TEST(static_receiver,
         "GetLocalInstance refuses a static frame, also one with an object in slot 0",
         spec("GetLocalInstance"), program("NoDebugInformation"), recommended()) {
  test.require(Capability::access_local_variables);
  test.at("pause", [] {
    say("native:", receiver_error(nullptr, 0));
    say("without slots:", receiver_error(nullptr, 1));
    say("with an object:", receiver_error(nullptr, bare_depth));
  });
}
