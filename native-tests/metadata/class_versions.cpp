#include "testing/cts.hpp"

CTS_TEST(class_versions, "GetClassVersionNumbers gives both numbers of the class file",
         spec("GetClassVersionNumbers")) {
  test.at("ask", [](Call& call) {
    const ClassVersion version = jvmti().GetClassVersionNumbers(call.klass());
    say(call.klass(), "major", version.major_version, "minor", version.minor_version);
  });
}
