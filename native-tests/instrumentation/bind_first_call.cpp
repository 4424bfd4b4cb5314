#include "bound.hpp"

CTS_NATIVE(Bound, shared)(JNIEnv*, jclass)->void { say_running("named"); }
CTS_NATIVE(Bound, single__)(JNIEnv*, jobject)->void { say_running("named"); }
CTS_NATIVE(Bound, single__I)(JNIEnv*, jobject, jint)->void { say_running("named"); }

CTS_TEST(bind_first_call,
         "A native method's first call, and no other, sends NativeMethodBind with its function's "
         "address",
         spec("NativeMethodBind"), spec("NativeMethodBind.address"), also_virtual()) {
  trace_bindings(test);
}
