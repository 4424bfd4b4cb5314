// Between them these scenarios run every opcode. A breakpoint on each instruction must give the
// same path as stepping does, so each is also a test of breakpoints.
#include "bytecode/instructions.hpp"
#include "path.hpp"

static void break_at_every_instruction(const ClassPrepare& event) {
  constexpr jint native_or_abstract = 0x0500;
  for (jmethodID method : jvmti().GetClassMethods(event.klass)) {
    if (is_traced(method) && (jvmti().GetMethodModifiers(method) & native_or_abstract) == 0) {
      const Instructions code(jvmti().GetBytecodes(method));
      for (const Instruction& instruction : code.all()) {
        jvmti().SetBreakpoint(method, instruction.index);
      }
    }
  }
}

static void trace_breakpoints_everywhere(Test& test) {
  test.require({Capability::generate_breakpoint_events, Capability::get_bytecodes});
  jvmti().handle<ClassPrepare>(break_at_every_instruction);
  jvmti().enable(Event::ClassPrepare);
  Path::record<Breakpoint>(test);
  test.set_up([] { jvmti().enable(Event::Breakpoint); });
}

static bool add_tour(const std::string& name, std::string_view class_name, std::string_view subject,
                     jint warm_up_runs, std::vector<Trait> traits = {}) {
  add_test(
      "steps/" + name + "_by_breakpoints", words("Breakpoints on all instructions follow", subject),
      {spec("SetBreakpoint"), spec("Breakpoint.location"), program(class_name), expected(name)},
      [](Test& test) {
        trace_breakpoints_everywhere(test);
        test.cold_and_warm(3);
      });
  traits.insert(traits.end(), {spec("SingleStep"), spec("SingleStep.location")});
  return add_test("steps/" + name, words("SingleStep follows", subject), std::move(traits),
                  [warm_up_runs](Test& test) {
                    trace_steps(test);
                    test.cold_and_warm(warm_up_runs);
                  });
}

CTS_NATIVE(Calls, callBack)(JNIEnv* /*env*/, jclass /*calls*/)->void { call_java("Invoker.i"); }

[[maybe_unused]] static const bool tours_are_added =
    add_tour("opcodes", "Opcodes", "every instruction that transfers no control", 2000) &&
    add_tour("branches", "Branches", "every kind of jump, taken or not, in methods of any size",
             2000) &&
    add_tour("calls", "Calls", "every kind of call and return, and shows nothing in native code",
             300, {also_virtual()}) &&
    add_tour("dynamic_calls", "DynamicCalls", "invokedynamic and calls through method handles",
             300) &&
    add_tour("handlers", "Handlers", "an exception to its handler", 300, {also_virtual()});

CTS_TEST(hidden_class, "The methods of a hidden class are stepped through", spec("SingleStep"),
         since(17)) {
  trace_steps(test);
}

CTS_TEST(hidden_class_by_breakpoints, "The methods of a hidden class can have breakpoints",
         spec("SetBreakpoint"), since(17), program("HiddenClass"), expected("hidden_class")) {
  trace_breakpoints_everywhere(test);
}
