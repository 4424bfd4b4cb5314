#include "testing/cts.hpp"
#include "testing/members.hpp"

CTS_TEST(array_visibility,
         "An array class is as public, private or protected as its component type",
         spec("GetClassModifiers")) {
  test.at("compare", [](Call& call) {
    constexpr jint visibility = 0x7;
    const jint difference =
        jvmti().GetClassModifiers(call.klass(0)) ^ jvmti().GetClassModifiers(call.klass(1));
    say(call.klass(1), "differs in", show_class_flags(difference & visibility));
  });
}
