#include "silence.hpp"

CTS_TEST(unused_class, "A change of a class that is loaded but unused sends no event but the hook",
         spec("RetransformClasses")) {
  const Installer installer(test, Way::retransform);
  listen_during_changes(test, installer, {Event::ClassLoad, Event::ClassPrepare});
}
