#include "changes.hpp"

CTS_TEST(private_methods,
         "Not even a private method that is static or final may be added or removed",
         spec("RedefineClasses"), recommended(), library("asm.jar")) {
  const Installer installer(test, Way::redefine);
}
