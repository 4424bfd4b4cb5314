#include "comparison.hpp"

CTS_TEST(compiled_classes,
         "All that the VM says about the classes of a real program matches their class files",
         spec("GetClassFields"), spec("GetMethodName"), spec("GetBytecodes"),
         spec("GetConstantPool"), spec("GetLineNumberTable"), spec("GetLocalVariableTable"),
         library("asm.jar")) {
  compare_with_class_files(test, {declarations(), instructions(), debug_information()});
}
