#include "unwinding.hpp"

CTS_TEST(pop_obsolete, "Popping the frame of an obsolete method leads to a call of the new version",
         spec("PopFrame"), spec("RedefineClasses")) {
  test.require({Capability::pop_frame, Capability::redefine_classes});
  Vantage::suspended_thread(test).after("replace", [](jthread thread, const Call& call) {
    const Bytes bytes = call.bytes(1);
    jvmti().RedefineClasses({{call.klass(0), static_cast<jint>(bytes.size()), bytes.data()}});
    jvmti().PopFrame(thread);
  });
}
