#include "changes.hpp"

CTS_TEST(obsolete_frame,
         "An obsolete ID describes the old version, and the original ID the new one",
         spec("obsoleteMethods"), spec("RedefineClasses"), spec("GetBytecodes"),
         spec("GetMethodLocation"), spec("GetLocalInt"), spec("SetLocalInt")) {
  const Installer installer(test, Way::redefine);
  test.require({Capability::get_bytecodes, Capability::access_local_variables});
  static jmethodID original = nullptr;
  test.before([] { original = find_method("VersionedA.work"); });
  test.at("changed", [] {
    constexpr jint depth = 2;
    const Location frame = jvmti().GetFrameLocation(nullptr, depth);
    say("the frame is at", frame);
    for (jmethodID method : {frame.method, original}) {
      const Bytes code = jvmti().GetBytecodes(method);
      say("obsolete", jvmti().IsMethodObsolete(method), "in",
          jvmti().GetMethodDeclaringClass(method), "with", code.size(), "bytes from",
          hex(code.front()), "to location", jvmti().GetMethodLocation(method).end, "and",
          jvmti().GetMaxLocals(method), "slots");
    }
    say("local", jvmti().GetLocalInt(nullptr, depth, 1));
    jvmti().SetLocalInt(nullptr, depth, 1, -5);
  });
}
