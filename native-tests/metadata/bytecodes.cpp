#include "bytecode/byte_reader.hpp"
#include "members.hpp"

CTS_TEST(bytecodes,
         "GetBytecodes gives the bytes of the class file, before and after they have run",
         spec("GetBytecodes")) {
  test.require(Capability::get_bytecodes);
  for_each_method(test,
                  [](jmethodID method) { say(method, hex_digits(jvmti().GetBytecodes(method))); });
  test.cold_and_warm();
}
