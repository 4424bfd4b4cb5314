#include "method_events.hpp"

#define CTS_ECHO(method, Type)                                                          \
  CTS_NATIVE(NativeEcho, method)(JNIEnv* /*env*/, jobject /*echo*/, Type value)->Type { \
    return value;                                                                       \
  }
CTS_ECHO(z, jboolean)
CTS_ECHO(b, jbyte)
CTS_ECHO(c, jchar)
CTS_ECHO(s, jshort)
CTS_ECHO(i, jint)
CTS_ECHO(j, jlong)
CTS_ECHO(f, jfloat)
CTS_ECHO(d, jdouble)
CTS_ECHO(l, jobject)
CTS_ECHO(a, jintArray)
#undef CTS_ECHO

static void trace_values_returned_in(Test& test, const std::string& declaring_class) {
  test.require(Capability::generate_method_exit_events);
  test.set_up([] {
    for (const std::string name : {"BOX", "ARRAY"}) {
      const Field constant = find_field("Echo." + name);
      name_object(name, jni()->GetStaticObjectField(constant.klass, constant.id));
    }
  });
  test.on<MethodExit>([declaring_class](const MethodExit& event) {
    if (class_name(jvmti().GetMethodDeclaringClass(event.method)) == declaring_class) {
      say(name_of(event.method), Value(return_type(event.method), event.return_value),
          event.was_popped_by_exception != JNI_FALSE ? "threw" : "");
    }
  });
  test.cold_and_warm(6000);
}

CTS_TEST(return_values, "MethodExit carries the value that an instance method returns",
         spec("MethodExit.return_value"), program("InstanceEcho"), also_virtual()) {
  trace_values_returned_in(test, "InstanceEcho");
}

CTS_TEST(static_return_values, "MethodExit carries the value that a static method returns",
         spec("MethodExit.return_value"), program("StaticEcho"), expected("return_values")) {
  trace_values_returned_in(test, "StaticEcho$Statics");
}

CTS_TEST(default_return_values, "MethodExit carries the value that a default method returns",
         spec("MethodExit.return_value"), program("DefaultEcho"), expected("return_values")) {
  trace_values_returned_in(test, "Echo");
}

CTS_TEST(synchronized_return_values,
         "MethodExit carries the value that a synchronized method returns",
         spec("MethodExit.return_value"), program("SynchronizedEcho"), expected("return_values")) {
  trace_values_returned_in(test, "SynchronizedEcho");
}

CTS_TEST(native_return_values, "MethodExit carries the value that a native method returns",
         spec("MethodExit.return_value"), program("NativeEcho"), expected("return_values")) {
  trace_values_returned_in(test, "NativeEcho");
}

// The JVM specification has had the narrowing since its edition for Java 9.
CTS_TEST(narrowed_return_values, "MethodExit carries the value as ireturn has narrowed it",
         spec("MethodExit.return_value"), since(9)) {
  trace_bytecode_exits(test);
}

CTS_TEST(many_return_values, "The returned value stays right however many exits there have been",
         spec("MethodExit.return_value")) {
  static jlong exits = 0;
  static jlong wrong = 0;
  test.require(Capability::generate_method_exit_events);
  test.on<MethodExit>([](const MethodExit& event) {
    const bool is_right = event.return_value.j == exits++ * 0x1'0000'0001;
    wrong += is_right && event.was_popped_by_exception == JNI_FALSE ? 0 : 1;
  });
  test.after([] { say("exits", exits, "wrong", wrong); });
}
