#include "modifiable.hpp"
#include "rewriting.hpp"

CTS_TEST(object_constructor,
         "A tracker in Object's constructor receives each object that is constructed", spec("bci"),
         spec("bcimodules"), spec("RetransformClasses"), library("asm.jar")) {
  test.require({Capability::retransform_classes, Capability::retransform_any_class});
  rewrite(test, jvmti(), "java/lang/Object", "EntryRewriter.withReceiver", "<init>");
  define_boot_tracker(test);
  test.at("retransform", [](Call& call) {
    require_modifiable("java/lang/Object");
    jvmti().RetransformClasses({call.klass()});
  });
  test.at("construct", [](Call& call) {
    call.answer(
        jni()->NewObject(find_class("ObjectConstructor"), find_method("ObjectConstructor.<init>")));
  });
}
