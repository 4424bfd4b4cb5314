#include "status.hpp"

CTS_TEST(status_in_life,
         "GetClassStatus follows a class from its loading to its initialization or failure",
         spec("GetClassStatus")) {
  constexpr jint linked = JVMTI_CLASS_STATUS_VERIFIED | JVMTI_CLASS_STATUS_PREPARED;
  const auto offer = [&test](const char* stage, jint open_bits) {
    test.at(stage,
            [=](Call& call) { say(stage, call.klass(), status_of(call.klass(), ~open_bits)); });
  };
  offer("loaded", linked);
  offer("unverifiable", JVMTI_CLASS_STATUS_PREPARED | JVMTI_CLASS_STATUS_ERROR);
  offer("linked", 0);
  offer("initializing", 0);
  offer("initialized", 0);
  // A failed initializer has been run, but is not complete.
  offer("failed", JVMTI_CLASS_STATUS_INITIALIZED);
}
