#include "members.hpp"

CTS_TEST(method_declarations,
         "A method has the name, descriptor and flags of its declaration, and is not obsolete",
         spec("GetMethodName"), spec("GetMethodModifiers"), spec("GetMethodDeclaringClass"),
         spec("IsMethodNative"), spec("IsMethodObsolete")) {
  for_each_method(test, [](jmethodID method) {
    const MemberName name = jvmti().GetMethodName(method);
    say(jvmti().GetMethodDeclaringClass(method), name.name, name.signature, name.generic,
        show_method_flags(jvmti().GetMethodModifiers(method)),
        jvmti().IsMethodNative(method) ? "is native" : "",
        jvmti().IsMethodObsolete(method) ? "is obsolete" : "");
  });
}
