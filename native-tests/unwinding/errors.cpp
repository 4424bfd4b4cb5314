#include "unwinding.hpp"

CTS_NATIVE(PopErrors, throughNative)(JNIEnv* env, jclass klass)->void {
  env->CallStaticVoidMethod(klass, find_method(klass, "called"));
}

CTS_TEST(pop_errors,
         "PopFrame refuses a native frame or caller, a running thread and too short a stack, and "
         "changes nothing",
         spec("PopFrame")) {
  const auto pop = [](jthread thread, const Call& /*call*/) { popping.attempt(thread, {}); };
  const Vantage suspended = Vantage::suspended_thread(test);
  serve_unwinding(suspended, popping);
  suspended.at("pop the agent", pop);
  Vantage::running_thread(test).after("pop while running", pop);
  test.at("pop nothing", [suspended] {
    on_frameless_thread(
        [&] { suspended.visit([](jthread thread) { popping.attempt(thread, {}); }); });
  });
}

/// Tries to end the native method that calls this, and gives it its own result.
template <typename Result>
static Result despite_force(Result own) {
  returning.attempt(nullptr, Result{});
  return own;
}

CTS_NATIVE(ReturnErrors, anInt)(JNIEnv* /*env*/, jclass /*klass*/)->jint {
  return despite_force(1);
}
CTS_NATIVE(ReturnErrors, aLong)(JNIEnv* /*env*/, jclass /*klass*/)->jlong {
  return despite_force(jlong{2});
}
CTS_NATIVE(ReturnErrors, aFloat)(JNIEnv* /*env*/, jclass /*klass*/)->jfloat {
  return despite_force(3.0F);
}
CTS_NATIVE(ReturnErrors, aDouble)(JNIEnv* /*env*/, jclass /*klass*/)->jdouble {
  return despite_force(4.0);
}
CTS_NATIVE(ReturnErrors, anObject)(JNIEnv* /*env*/, jclass /*klass*/)->jobject {
  return despite_force(new_string("five"));
}
CTS_NATIVE(ReturnErrors, nothing)(JNIEnv* /*env*/, jclass /*klass*/)->void {
  returning.attempt(nullptr, {});
}

CTS_TEST(return_errors,
         "Each ForceEarlyReturn function refuses a native frame, a running thread and an empty "
         "stack, and changes nothing",
         spec("ForceEarlyReturn")) {
  serve_unwinding(Vantage::running_thread(test), returning);
  test.at("return from nothing", [] {
    on_frameless_thread([] {
      for (const Value zero : zeros_of("IJFDLV")) {
        returning.attempt(nullptr, zero);
      }
    });
  });
}

CTS_TEST(return_wrong_type, "A return cannot be forced with the function for another type",
         spec("ForceEarlyReturn"), program("EachResult"), recommended()) {
  test.require(Capability::force_early_return);
  Vantage::current_thread(test).after("unwind", [](jthread thread, const Call& call) {
    std::string other_types = "IJFDLV";
    std::erase(other_types, call.objects().empty() ? 'V' : call.value().type);
    std::vector<Error> errors;
    for (const Value zero : zeros_of(other_types)) {
      errors.push_back(error_of([&] { force_return(thread, zero); }));
    }
    say(other_types, errors);
  });
}

CTS_TEST(return_wrong_class,
         "ForceEarlyReturnObject refuses an object that the method could not return",
         spec("ForceEarlyReturnObject"), recommended()) {
  serve_unwinding(Vantage::current_thread(test), returning);
}
