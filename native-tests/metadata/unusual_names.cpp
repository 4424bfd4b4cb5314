#include "members.hpp"

CTS_TEST(unusual_names, "Names and signatures are modified UTF-8, whatever characters they have",
         spec("GetClassSignature"), spec("GetFieldName"), spec("GetMethodName"),
         library("asm.jar")) {
  test.at("describe", [](Call& call) {
    const ClassSignature klass = jvmti().GetClassSignature(call.klass());
    const MemberName field = jvmti().GetFieldName(fields_of(call.klass()).at(0));
    const MemberName method = jvmti().GetMethodName(methods_of(call.klass()).at(0));
    say("class", klass.signature, klass.generic);
    say("field", field.name, field.signature, field.generic);
    say("method", method.name, method.signature, method.generic);
  });
}
