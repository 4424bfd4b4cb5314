#include "changes.hpp"

CTS_TEST(from_callbacks, "A class can be changed as it is prepared, and at a breakpoint in it",
         spec("RetransformClasses"), spec("ClassPrepare"), spec("Breakpoint")) {
  const Installer installer(test, Way::retransform);
  static Bytes offered;
  test.require(Capability::generate_breakpoint_events);
  test.at("offer", [](Call& call) { offered = call.bytes(); });
  test.at("set",
          [](Call& call) { jvmti().SetBreakpoint(find_method(call.klass(), "version"), 0); });
  test.on<ClassPrepare>([installer](const ClassPrepare& event) {
    if (class_name(event.klass) == "Plain$A") {
      installer.install({{event.klass, offered}});
    }
  });
  test.on<Breakpoint>([installer](const Breakpoint& event) {
    installer.install({{bookkeeping().GetMethodDeclaringClass(event.method), offered}});
  });
}
