#include "exception_events.hpp"
#include "testing/native_threads.hpp"
#include "testing/pending_exception.hpp"

CTS_TEST(uncaught, "An exception that no clause will catch has no catch method and no location",
         spec("Exception.catch_method"), spec("Exception.catch_location")) {
  trace_exception_events(test);
  test.at("throw on an attached thread", [](Call& call) {
    const auto exception = global(call.object());
    jmethodID fail = find_method("Handlers.fail");
    run_on_native_thread([&] {
      const Attachment attachment("attached");
      have_java_throw(fail, static_cast<jobject>(exception));
      jni()->ExceptionClear();
    });
  });
}

CTS_TEST(in_uncaught_exception_handler,
         "Exceptions are reported in the handler of one that nothing caught", spec("Exception"),
         spec("ExceptionCatch")) {
  test.require(Capability::generate_exception_events);
  const auto say_if_second = [](const auto& event) {
    if (event.exception != nullptr && given_name(event.exception) == "second") {
      say(event);
    }
  };
  test.on<Exception>(say_if_second);
  test.on<ExceptionCatch>(say_if_second);
}
