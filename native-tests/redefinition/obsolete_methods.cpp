#include "obsolescence.hpp"

CHANGE_TEST(obsolete_methods,
            "The frame of a changed method of any kind gets a new, obsolete ID, and no other does",
            spec("obsoleteMethods"), spec("IsMethodObsolete")) {
  compare_frames_across_changes(test, installer);
  test.at("is obsolete", [](Call& call) {
    for (jmethodID method : jvmti().GetClassMethods(call.klass())) {
      if (jvmti().IsMethodObsolete(method)) {
        say(method, "is obsolete before any change");
      }
    }
  });
}
