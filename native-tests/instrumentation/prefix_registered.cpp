#include "typed_natives.hpp"

CTS_TEST(prefix_registered,
         "RegisterNatives with a wrapper's name binds the prefixed native method, of any type",
         spec("SetNativeMethodPrefix"), library("asm.jar"), program("PrefixByName")) {
  wrap_natives(test, jvmti(), "Natives", "$$wrapped$$_");
  test.at("bind", [] {
    register_native("Natives", "ofBoolean", "(Z)Z", echo<jboolean>);
    register_native("Natives", "ofByte", "(B)B", echo<jbyte>);
    register_native("Natives", "ofChar", "(C)C", echo<jchar>);
    register_native("Natives", "ofShort", "(S)S", echo<jshort>);
    register_native("Natives", "of", "(I)I", echo<jint>);
    register_native("Natives", "of", "(J)J", echo<jlong>);
    register_native("Natives", "ofFloat", "(F)F", echo<jfloat>);
    register_native("Natives", "ofDouble", "(D)D", echo<jdouble>);
    register_native("Natives", "first", "([Ljava/lang/Object;)Ljava/lang/Object;", first_element);
    register_native("Natives", "all", "(ZBCSIJFDLjava/lang/Object;)V", say_arguments);
  });
  test.cold_and_warm(1'000);
}
