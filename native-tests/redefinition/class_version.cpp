#include "changes.hpp"

CTS_TEST(class_version, "A redefined class has the version of its new class file",
         spec("RedefineClasses"), spec("GetClassVersionNumbers")) {
  const Installer installer(test, Way::redefine);
  test.at("describe", [](Call& call) {
    const auto [minor, major] = jvmti().GetClassVersionNumbers(call.klass());
    say("version", major, minor, "answers", call.object(1));
  });
}
