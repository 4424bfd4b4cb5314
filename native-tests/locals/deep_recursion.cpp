#include "slots.hpp"

CTS_TEST(deep_recursion, "Variables of each type can be read and set hundreds of frames down",
         spec("GetLocalInt.depth"), spec("SetLocalInt.depth"), spec("GetLocalInstance.depth")) {
  test.require(Capability::access_local_variables);
  test.at("negate", [] {
    const auto all_types = [](jint number) -> std::array<Value, 5> {
      return {number, jlong{number}, static_cast<jfloat>(number), static_cast<jdouble>(number),
              box(number)};
    };
    constexpr jint levels = 300;
    jobject receiver = jvmti().GetLocalInstance(nullptr, 1);
    for (const jint depth : {1, 2, 15, 16, 17, 63, 64, 65, 127, 128, 129, 255, 256, 257, levels}) {
      const LocalFrame frame;
      const jint level = levels + 1 - depth;
      std::vector<Value> values;
      for (std::size_t index = 0; const Slot slot : holder_slots) {
        const Value value = get_local(nullptr, depth, slot.number, slot.type);
        values.push_back(slot.type == 'L' ? unbox(value.bits.l) : value);
        set_local(nullptr, depth, slot.number, all_types(-level).at(index++));
      }
      say("depth", depth, values,
          "same receiver:", same(receiver, jvmti().GetLocalInstance(nullptr, depth)));
    }
  });
}
