#include "bytecode/instructions.hpp"
#include "comparison.hpp"

CTS_TEST(code_with_breakpoints, "GetBytecodes shows no breakpoint", spec("GetBytecodes"),
         spec("SetBreakpoint")) {
  test.require(Capability::generate_breakpoint_events);
  compare_with_class_files(test, {instructions()});
  test.at("set breakpoints", [](Call& call) {
    for (jmethodID method : bookkeeping().GetClassMethods(call.klass())) {
      const Instructions code(jvmti().GetBytecodes(method));
      for (const Instruction& instruction : code.all()) {
        jvmti().SetBreakpoint(method, instruction.index);
      }
    }
  });
}
