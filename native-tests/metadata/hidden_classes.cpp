#include "comparison.hpp"

CTS_TEST(hidden_classes, "A hidden class has the members, code and tables of its class file",
         spec("GetClassFields"), spec("GetClassMethods"), spec("GetBytecodes"),
         spec("GetLineNumberTable"), spec("GetLocalVariableTable"), since(17)) {
  compare_with_class_files(test, {declarations(), instructions(), debug_information()});
}
