#include "control.hpp"
#include "testing/eventually.hpp"
#include "testing/native_threads.hpp"

CTS_TEST(no_upcall, "A thread that is suspended in native code cannot call back into Java",
         spec("SuspendThread"), also_virtual()) {
  static Signal in_native;
  static Signal may_call;
  offer_suspension(test);
  test.at("call back", [] {
    jclass type = find_class("NoUpcall");
    jmethodID method = find_method(type, "calledBack");
    in_native.raise();
    may_call.await();
    jni()->CallStaticVoidMethod(type, method);
    check_java_exception();
  });
  test.at("suspend in native", [](Call& call) {
    in_native.await();
    jvmti().SuspendThread(call.object());
    may_call.raise();
    let_others_run();
  });
}
