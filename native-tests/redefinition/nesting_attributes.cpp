#include "changes.hpp"

CTS_TEST(nesting_attributes, "A change updates InnerClasses, EnclosingMethod and AnnotationDefault",
         spec("RedefineClasses")) {
  const Installer installer(test, Way::redefine);
}
