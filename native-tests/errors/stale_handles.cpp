// Handles that were valid once.
#include "mistakes.hpp"

CTS_TEST(unloaded_method, "The ID of a method whose class has been unloaded is invalid",
         spec("JVMTI_ERROR_INVALID_METHODID"), spec("jmethodID"), recommended()) {
  static jmethodID method;
  static Reference<jclass> klass;
  test.at("loaded", [](Call& call) {
    method = find_method(call.klass(), "plain");
    klass = weak(call.klass());
  });
  test.at("dropped", [] {
    for (int round = 0; round < 3; ++round) {
      jvmti().ForceGarbageCollection();
    }
    if (!same(klass, nullptr)) {
      unsupported("the JVM did not unload the class");
    }
    provoke_with(Error::INVALID_METHODID, unguarded_functions(), "unloaded", method);
  });
}

CTS_TEST(invalid_return_object, "ForceEarlyReturnObject refuses a reference to no object",
         spec("ForceEarlyReturnObject.value"), spec("JVMTI_ERROR_INVALID_OBJECT"), recommended()) {
  test.require({Capability::force_early_return, Capability::suspend});
  test.at("spinning", [](Call& call) {
    jvmti().SuspendThread(call.object());
    say(jvmti().call<Function::ForceEarlyReturnObject>(call.object(), deleted_reference()));
    jvmti().ResumeThread(call.object());
  });
}
