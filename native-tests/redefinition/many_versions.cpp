#include "changes.hpp"

CTS_TEST(many_versions, "Each of many versions of a method keeps its own frame running",
         spec("RedefineClasses")) {
  const Installer installer(test, Way::redefine);
}
