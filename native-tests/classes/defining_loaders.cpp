#include "each_class.hpp"

CTS_TEST(defining_loaders,
         "GetClassLoader gives the defining loader, for an array that of its elements, and null "
         "for the bootstrap loader",
         spec("GetClassLoader"), program("EachClass")) {
  describe_each_class(test, [](jclass klass) { return show(jvmti().GetClassLoader(klass)); });
}
