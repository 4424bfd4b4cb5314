#include "status.hpp"

CTS_TEST(
    not_prepared,
    "The three lists of a class are refused until it is prepared, and asking initializes nothing",
    spec("GetClassFields"), spec("GetClassMethods"), spec("GetImplementedInterfaces")) {
  test.at("ask", [](Call& call) {
    jclass klass = call.klass();
    const std::string before = status_of(klass, JVMTI_CLASS_STATUS_PREPARED);
    say("status", before, error_of([&] { jvmti().GetClassFields(klass); }),
        error_of([&] { jvmti().GetClassMethods(klass); }),
        error_of([&] { jvmti().GetImplementedInterfaces(klass); }));
  });
}
