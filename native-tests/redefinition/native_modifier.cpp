#include "changes.hpp"

CTS_TEST(native_modifier, "A method may not become native, or cease to be", spec("RedefineClasses"),
         recommended(), library("asm.jar")) {
  const Installer installer(test, Way::redefine);
}
