#include "testing/cts.hpp"
#include "testing/members.hpp"

CTS_TEST(interface_modifiers, "The access flags of an interface never include ACC_SUPER",
         spec("GetClassModifiers")) {
  test.at("ask", [](Call& call) {
    say(call.klass(), show_class_flags(jvmti().GetClassModifiers(call.klass())));
  });
}
