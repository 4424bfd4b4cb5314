#include "changes.hpp"

CTS_TEST(generic_signatures, "A change replaces, removes or adds generic signatures",
         spec("RedefineClasses"), spec("GetClassSignature"), spec("GetMethodName"),
         spec("GetFieldName"), library("asm.jar"), program("Described")) {
  const Installer installer(test, Way::redefine);
  test.at("describe", [](Call& call) {
    say("class", jvmti().GetClassSignature(call.klass()).generic);
    say("method", jvmti().GetMethodName(find_method(call.klass(), "work")).generic);
    say("field", jvmti().GetFieldName(find_field(call.klass(), "items")).generic);
  });
}
