#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(stop_events, "StopThread's exception sends the events that a thrown one does",
         spec("StopThread"), spec("Exception"), spec("ExceptionCatch")) {
  test.require({Capability::signal_thread, Capability::generate_exception_events});
  offer_thread_control(test);
  // Where in the loop the exception strikes is a matter of chance.
  test.on<Exception>(
      [](const Exception& event) {
        if (given_name(event.exception)) {
          say("throw", event.exception, "to", event.catch_method);
        }
      },
      Filter::everything);
  test.on<ExceptionCatch>(
      [](const ExceptionCatch& event) { say("catch", event.exception, "in", event.method); });
}
