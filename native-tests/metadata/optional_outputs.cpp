#include "testing/cts.hpp"

/// Calls the function with each choice of outputs, and writes those that it asked for.
template <std::size_t count, typename Ask>
static void ask_for_each_choice(const Ask& function) {
  for (unsigned choice = 0; choice < 1U << count; ++choice) {
    std::array<char*, count> texts{};
    std::array<char**, count> outputs{};
    for (std::size_t index = 0; index < count; ++index) {
      outputs[index] = (choice >> index & 1) != 0 ? &texts[index] : nullptr;
    }
    std::string line = show(std::apply(function, outputs));
    for (char* text : texts) {
      line = words(line, jvmti().take_optional(text).value_or("-"));
    }
    say(line);
  }
}

CTS_TEST(optional_outputs, "Each output of the three functions for names may be left out",
         spec("GetClassSignature"), spec("GetFieldName"), spec("GetMethodName")) {
  test.at("ask", [](Call& call) {
    const Field field = find_field(call.klass(), "content");
    jmethodID method = find_method(call.klass(), "take");
    ask_for_each_choice<2>([&](auto... outputs) {
      return jvmti().call<Function::GetClassSignature>(field.klass, outputs...);
    });
    ask_for_each_choice<3>([&](auto... outputs) {
      return jvmti().call<Function::GetFieldName>(field.klass, field.id, outputs...);
    });
    ask_for_each_choice<3>(
        [&](auto... outputs) { return jvmti().call<Function::GetMethodName>(method, outputs...); });
  });
}
