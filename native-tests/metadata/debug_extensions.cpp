#include "members.hpp"

CTS_TEST(debug_extensions,
         "GetSourceDebugExtension gives exactly the text in the class file, however long",
         spec("GetSourceDebugExtension"), library("asm.jar")) {
  test.require(Capability::get_source_debug_extension);
  test.at("ask", [](Call& call) {
    say(call.klass(),
        answer_or_error([&] { return in_quotes(jvmti().GetSourceDebugExtension(call.klass())); }));
  });
  test.at("compare", [](Call& call) {
    const std::string text = jvmti().GetSourceDebugExtension(call.klass());
    say(text.size(), "bytes,", text == call.text(1) ? "as given" : "changed");
  });
}
