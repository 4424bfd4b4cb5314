#include "comparison.hpp"

CTS_TEST(
    library_classes,
    "The classes that a VM treats specially have the members and the code of their class files",
    spec("GetClassFields"), spec("GetClassMethods"), spec("GetBytecodes"),
    spec("GetConstantPool")) {
  compare_with_class_files(test, {declarations(), instructions()});
}
