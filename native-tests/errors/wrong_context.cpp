// Valid arguments, at the wrong time or from the wrong place.
#include "mistakes.hpp"
#include "testing/native_threads.hpp"
#include "testing/primordial.hpp"

namespace {

Functions unguarded_queries() {
  return functions_where([](const FunctionInfo& function) {
    return function.capabilities.empty() && only_reports(function);
  });
}

void call_each(const Functions& functions, const JvmtiCaller& env) {
  const Section section("calls");
  for (const FunctionInfo* function : functions) {
    guarded([&] { say(show(function->name) + ':', SampleCall(*function).make(env)); });
  }
}

}  // namespace

CTS_TEST(wrong_phase, "A function that needs no capability is refused outside its phases",
         spec("JVMTI_ERROR_WRONG_PHASE"), spec("GetPhase"), recommended(), program("Samples")) {
  provoke_wrong_phases(test, unguarded_functions());
  with_samples(test, [] { provoke_wrong_phase(Phase::live, unguarded_functions()); });
}

CTS_TEST(primordial_phase, "Only the functions for any phase work in the primordial phase",
         spec("JVMTI_ERROR_WRONG_PHASE"), spec("GetPhase"), recommended(), program("Samples")) {
  // The calls need it, and the primordial phase is no time to make it.
  jvmti();
  in_primordial_phase(test, [functions = unguarded_functions()] {
    provoke_wrong_phase(Phase::primordial, functions);
  });
  test.at("samples", [] {});
}

CTS_TEST(unattached_thread, "A function that needs the VM is refused on a thread unknown to it",
         spec("JVMTI_ERROR_UNATTACHED_THREAD"), recommended(), program("Samples")) {
  with_samples(test, [] {
    Functions functions = unguarded_queries();
    std::erase_if(functions, [](const FunctionInfo* function) { return !takes_handle(*function); });
    const Environment& env = jvmti();
    run_on_native_thread([&] { call_each(functions, env); });
  });
}

CTS_TEST(invalid_environment, "A function is refused on what is not an environment",
         spec("JVMTI_ERROR_INVALID_ENVIRONMENT"), recommended(), program("Samples")) {
  with_samples(test, [] {
    // One that was disposed of would not do: the VM may have freed its pointer to the functions.
    static std::array<jvmtiEnv, 256> zeros{};
    zeros.front().functions = jvmti().raw()->functions;
    say("the real one is in", jvmti().GetPhase());
    call_each(unguarded_queries(), {zeros.data(), JvmtiCaller::Coverage::measured});
  });
}

CTS_TEST(pending_exception, "A query neither throws nor disturbs a pending exception",
         spec("functionsExceptions"), program("Samples")) {
  jvmti().AddCapabilities(jvmti().GetPotentialCapabilities());
  with_samples(test, [] {
    auto* pending = static_cast<jthrowable>(call_java("Samples.exception").bits.l);
    const Section section("calls");
    for (const FunctionInfo* function : usable_queries()) {
      const LocalFrame frame;
      // The list of all classes is the longest, and comes twice.
      reserve_local_references(16384);
      const SampleCall call(*function);
      const Error usual = call.make(jvmti());
      jni()->Throw(pending);
      const Error error = call.make(jvmti());
      jthrowable left = jni()->ExceptionOccurred();
      jni()->ExceptionClear();
      const bool is_undisturbed = same(left, pending) && error == usual;
      // A VM need not have the others, so they have a line only when they go wrong.
      if (function->capabilities.empty() || !is_undisturbed) {
        say(show(function->name) + ':', error, is_undisturbed ? "" : words("and left", left));
      }
    }
  });
}
