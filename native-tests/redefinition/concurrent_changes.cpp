#include "changes.hpp"

CTS_TEST(concurrent_changes, "Threads that change classes at the same time each get their way",
         spec("RetransformClasses")) {
  const Installer installer(test, Way::retransform);
}
