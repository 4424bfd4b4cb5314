#include "testing/cts.hpp"

CTS_TEST(
    prepare_two_environments,
    "Each environment gets ClassPrepare, in the order of creation, before the class initializes",
    spec("ClassPrepare"), spec("environments")) {
  Environment::create("first").trace(Event::ClassPrepare);
  Environment& second = Environment::create("second");
  second.trace(Event::ClassPrepare);
  second.on<ClassPrepare>([&second](const ClassPrepare& event) {
    say("methods", sorted(second.GetClassMethods(event.klass)));
  });
}
