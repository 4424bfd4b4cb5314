#include "testing/cts.hpp"
#include "testing/members.hpp"

CTS_TEST(modifiers,
         "GetClassModifiers gives the access flags, and for arrays and primitives the five that "
         "are defined",
         spec("GetClassModifiers"), program("EachClass")) {
  const auto offer = [&test](const char* sort, jint mask) {
    test.at(sort, [mask](Call& call) {
      say(call.klass(), show_class_flags(jvmti().GetClassModifiers(call.klass()) & mask));
    });
  };
  constexpr jint public_private_protected_final_interface = 0x217;
  constexpr jint super = 0x20;
  offer("class", ~0);
  // classes/interface_modifiers checks the bit that is left out here.
  offer("interface", ~super);
  offer("nested", ~super);
  offer("primitive", public_private_protected_final_interface);
  offer("array", public_private_protected_final_interface);
}
