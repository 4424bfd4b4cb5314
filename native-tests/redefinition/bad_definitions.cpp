#include "changes.hpp"

CTS_TEST(bad_definitions,
         "A definition without a class or without bytes is refused, and the call has no effect",
         spec("RedefineClasses"), recommended()) {
  const Installer installer(test, Way::redefine);
  test.at("spoil", [](Call& call) {
    const Bytes data = call.bytes(2);
    const auto size = static_cast<jint>(data.size());
    const jvmtiClassDefinition good{call.klass(0), size, data.data()};
    const auto attempt = [&](std::string_view title, jvmtiClassDefinition bad) {
      say(title, error_of([&] { jvmti().RedefineClasses({good, bad}); }));
    };
    attempt("no class:", {nullptr, size, data.data()});
    attempt("no bytes:", {call.klass(1), size, nullptr});
    attempt("an empty class file:", {call.klass(1), 0, data.data()});
  });
}
