#include "listings.hpp"

CTS_TEST(hidden_classes,
         "A hidden class and its arrays are loaded classes of no loader's list, with a dot in "
         "their signatures",
         spec("GetLoadedClasses"), spec("GetClassLoaderClasses"), spec("GetClassSignature"),
         since(17)) {
  offer_listings(test);
  test.at("describe", [](Call& call) {
    ClassSignature answer = jvmti().GetClassSignature(call.klass(0));
    const std::string suffix = call.text(1);
    if (const auto at = answer.signature.find(suffix); at != std::string::npos) {
      answer.signature.replace(at, suffix.size(), "<suffix>");
    }
    say("signature", answer.signature, answer.generic, "of", jvmti().GetClassLoader(call.klass(0)));
  });
}
