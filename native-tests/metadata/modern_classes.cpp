#include "comparison.hpp"

CTS_TEST(modern_classes,
         "Records, sealed types, nests and dynamic constants match their class files",
         spec("GetClassFields"), spec("GetClassMethods"), spec("GetBytecodes"),
         spec("GetConstantPool"), since(17), library("asm.jar")) {
  compare_with_class_files(test, {declarations(), instructions(), debug_information()});
}
