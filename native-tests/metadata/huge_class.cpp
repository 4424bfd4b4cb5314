#include "comparison.hpp"

CTS_TEST(huge_class,
         "Nothing is cut off in a class with hundreds of members and entries, long names and a "
         "full pool",
         spec("GetClassFields"), spec("GetClassMethods"), spec("GetFieldName"),
         spec("GetConstantPool"), spec("GetLineNumberTable"), spec("GetLocalVariableTable"),
         library("asm.jar")) {
  compare_with_class_files(test, {declarations(), instructions(), debug_information()});
}
