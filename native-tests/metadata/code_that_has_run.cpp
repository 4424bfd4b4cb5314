#include "comparison.hpp"

CTS_TEST(code_that_has_run,
         "Bytecodes and constants match the class file after the VM has resolved and compiled them",
         spec("GetBytecodes"), spec("GetConstantPool")) {
  compare_with_class_files(test, {instructions()});
  test.cold_and_warm(3000);
}
