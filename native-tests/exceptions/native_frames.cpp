#include "exception_events.hpp"
#include "testing/pending_exception.hpp"

CTS_NATIVE(Natives, raise)(JNIEnv* env, jclass /*natives*/, jthrowable exception)->void {
  env->Throw(exception);
}

CTS_NATIVE(Natives, raiseAndClear)(JNIEnv* env, jclass natives, jthrowable exception)->void {
  env->Throw(exception);
  env->ExceptionClear();
  env->GetStaticMethodID(natives, "absent", "()V");
  env->ExceptionClear();
}

CTS_NATIVE(Natives, pass)(JNIEnv* /*env*/, jclass /*natives*/, jthrowable exception)->void {
  have_java_throw(find_method("Handlers.fail"), exception);
}

CTS_NATIVE(Natives, swallow)(JNIEnv* env, jclass /*natives*/, jthrowable exception)->void {
  have_java_throw(find_method("Handlers.fail"), exception);
  env->ExceptionClear();
  say("the native method returns");
}

CTS_NATIVE(Natives, replace)
(JNIEnv* env, jclass /*natives*/, jthrowable first, jthrowable second)->void {
  have_java_throw(find_method("Handlers.fail"), first);
  env->ExceptionClear();
  call_java("Handlers.own", {second});
  have_java_throw(find_method("Handlers.fail"), first);
  env->ExceptionClear();
  env->Throw(second);
}

CTS_TEST(thrown_by_native, "What a native method throws is reported once when Java code sees it",
         spec("Exception"), spec("ExceptionCatch")) {
  test.require(Capability::generate_exception_events);
  test.on<Exception>(
      [](const Exception& event) {
        if (event.catch_method != nullptr && is_own(event.catch_method)) {
          say_throw_without_site(event);
        }
      },
      Filter::everything);
  test.trace(Event::ExceptionCatch);
  test.cold_and_warm(300);
}

CTS_TEST(hidden_in_native, "An exception that is set and cleared in native code is not reported",
         spec("Exception"), spec("ExceptionCatch")) {
  trace_exception_events(test);
  test.cold_and_warm(300);
}

CTS_TEST(through_native, "An exception that passes through a native method is reported once",
         spec("Exception"), spec("Exception.catch_method"), spec("ExceptionCatch")) {
  trace_exception_events(test);
  test.cold_and_warm(300);
}

CTS_TEST(cleared_by_native,
         "A catch in a native method is reported, with no exception, when that method returns",
         spec("ExceptionCatch"), spec("eventorder")) {
  test.require(Capability::generate_exception_events);
  test.on<Exception>([](const Exception& event) { say("throw", event.exception); });
  test.on<ExceptionCatch>(
      [](const ExceptionCatch& event) { say("catch", event.exception, "in", event.method); });
}

CTS_TEST(after_native_catch, "Exceptions are reported again once native code has cleared one",
         spec("Exception"), spec("ExceptionCatch")) {
  test.require(Capability::generate_exception_events);
  test.on<Exception>(say_throw_without_site);
  trace_catches_in_java(test);
}
