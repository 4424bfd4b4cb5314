#include "changes.hpp"

CTS_TEST(unchanged_records,
         "Records, sealed classes and nests can be retransformed without a change",
         spec("RetransformClasses"), since(17)) {
  const Installer installer(test, Way::retransform);
}
