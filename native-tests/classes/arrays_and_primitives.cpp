#include "status.hpp"

CTS_TEST(arrays_and_primitives,
         "An array or a primitive class has one status bit, no members, no version, and is never "
         "modifiable",
         spec("GetClassStatus"), spec("GetClassFields"), spec("GetClassMethods"),
         spec("GetImplementedInterfaces"), spec("GetClassVersionNumbers"),
         spec("IsModifiableClass"), program("EachClass")) {
  for (const char* sort : {"class", "interface", "nested"}) {
    test.at(sort, [] {});
  }
  for (const char* sort : {"primitive", "array"}) {
    test.at(sort, [](Call& call) {
      jclass klass = call.klass();
      say(klass, status_of(klass), "members", fields_of(klass, jvmti()),
          jvmti().GetClassMethods(klass), jvmti().GetImplementedInterfaces(klass), "version",
          error_of([&] { jvmti().GetClassVersionNumbers(klass); }), "modifiable",
          jvmti().IsModifiableClass(klass));
    });
  }
}
