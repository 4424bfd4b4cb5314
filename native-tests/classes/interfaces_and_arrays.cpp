#include "each_class.hpp"

CTS_TEST(
    interfaces_and_arrays,
    "IsInterface and IsArrayClass are true for interfaces and for arrays, and for nothing else",
    spec("IsInterface"), spec("IsArrayClass"), program("EachClass")) {
  describe_each_class(test, [](jclass klass) {
    return words(jvmti().IsInterface(klass) ? "interface" : "",
                 jvmti().IsArrayClass(klass) ? "array" : "");
  });
}
