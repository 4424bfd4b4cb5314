#include "watches.hpp"

CTS_TEST(after_redefinition,
         "A watch outlasts the redefinition of its class, and can still be cleared",
         spec("SetFieldAccessWatch"), spec("SetFieldModificationWatch"), spec("RedefineClasses")) {
  trace_both_events(test);
  test.require(Capability::redefine_classes);
  watch_classes(test, {"Counter"});
  offer_watch_functions(test);
  test.at("redefine", [](Call& call) {
    const Bytes bytes = call.bytes(1);
    jvmti().RedefineClasses({{call.klass(), static_cast<jint>(bytes.size()), bytes.data()}});
  });
}
