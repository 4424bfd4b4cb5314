#include "changes.hpp"

CHANGE_TEST(nesting_attributes,
            "A change updates InnerClasses, EnclosingMethod and AnnotationDefault") {}
