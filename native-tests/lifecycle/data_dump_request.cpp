#include <unistd.h>

#include <csignal>

#include "testing/cts.hpp"
#include "testing/native_threads.hpp"

CTS_TEST(data_dump_request, "Each quit signal asks each environment that listens to dump its data",
         spec("DataDumpRequest"), recommended(), program("Idle")) {
  static auto& delivered = *new Signal();
  static const std::array listeners{&Environment::create("first"), &Environment::create("second")};
  Environment::create("never enabled").print(Event::DataDumpRequest);
  for (Environment* env : listeners) {
    env->print(Event::DataDumpRequest);
    env->enable(Event::DataDumpRequest);
  }
  // The newest environment is the last to get the event.
  jvmti().handle<DataDumpRequest>([](const DataDumpRequest&) { delivered.raise(); });
  jvmti().enable(Event::DataDumpRequest);
  test.set_up([] {
    const auto request = [](const char* when) {
      const Section section("vm");
      say(when, "in", jvmti().GetPhase());
      kill(getpid(), SIGQUIT);
      delivered.await();
    };
    request("both listen");
    listeners.front()->disable(Event::DataDumpRequest);
    request("the first has disabled it");
    listeners.front()->enable(Event::DataDumpRequest);
    request("both listen again");
  });
}
