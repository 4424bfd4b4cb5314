#include "each_class.hpp"

CTS_TEST(signatures,
         "GetClassSignature gives the type signature, and the generic one where the class has it",
         spec("GetClassSignature"), program("EachClass")) {
  describe_each_class(test, [](jclass klass) {
    const ClassSignature answer = jvmti().GetClassSignature(klass);
    return words(answer.signature, answer.generic);
  });
}
