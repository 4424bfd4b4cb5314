#include "testing/cts.hpp"

CTS_TEST(
    hierarchy_order,
    "Supertypes are loaded before their subtypes, and all are prepared before any initializer runs",
    spec("ClassLoad"), spec("ClassPrepare")) {
  test.on<ClassLoad>([](const ClassLoad& event) {
    const Section section("loads");
    say(event);
  });
  test.trace(Event::ClassPrepare);
}
