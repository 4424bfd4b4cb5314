// The regular errors that a VM must detect: a test for each error and each capability.
#include <optional>
#include <set>

#include "mistakes.hpp"

namespace {

using Guard = std::optional<Capability>;

void provoke_with_offered_threads(Test& test, const Functions& functions, bool are_virtual) {
  test.at("not alive", [functions](Call& call) {
    provoke_with(Error::THREAD_NOT_ALIVE, functions, call.text(0), call.object(1));
  });
  with_samples(test,
               [are_virtual] { call_java("Samples.offerThreadsThatAreNotAlive", {are_virtual}); });
}

void provoke_thread_not_alive(Test& test, const Functions& functions) {
  provoke_with_offered_threads(test, functions, false);
}

void provoke_native_method(Test& test, const Functions& functions) {
  with_samples(test, [functions] {
    for (const char* name : {"Sample.unbound", "Sample.unboundStatic", "cts/Agent.call"}) {
      provoke_with(Error::NATIVE_METHOD, functions, name, find_method(name));
    }
  });
}

std::set<Guard> guards_of(Error error) {
  std::set<Guard> guards;
  for (const FunctionInfo& function : all_functions()) {
    if (std::ranges::count(function.errors, error) > 0) {
      guards.insert(function.capabilities.empty() ? Guard() : function.capabilities.back());
    }
  }
  return guards;
}

bool add_required_tests(const std::string& name, const char* subject, Error error,
                        void (*provoke_in)(Test&, const Functions&)) {
  for (const Guard guard : guards_of(error)) {
    add_error_test(guard ? name + '_' + show(*guard) : name,
                   words(subject, "gives", error, "in the functions that need",
                         guard ? show(*guard) : "no capability"),
                   {spec("JVMTI_ERROR_" + show(error))}, [=](Test& test) {
                     if (guard) {
                       test.require(*guard);
                     }
                     provoke_in(test, guard ? functions_guarded_by(*guard) : unguarded_functions());
                   });
  }
  return true;
}

[[maybe_unused]] const bool required_errors_are_added =
    add_required_tests("not_alive", "An unstarted or ended thread", Error::THREAD_NOT_ALIVE,
                       provoke_thread_not_alive) &&
    add_required_tests("native_method", "A native method", Error::NATIVE_METHOD,
                       provoke_native_method);

}  // namespace

CTS_TEST(not_alive_virtual, "An unstarted or ended virtual thread gives THREAD_NOT_ALIVE",
         spec("JVMTI_ERROR_THREAD_NOT_ALIVE"), since(21), program("Samples")) {
  const Functions functions = functions_where([](const FunctionInfo& function) {
    // A VM may refuse to time any virtual thread.
    return std::ranges::count(function.errors, Error::THREAD_NOT_ALIVE) > 0 &&
           function.id != Function::GetThreadCpuTime;
  });
  test.require(Capability::support_virtual_threads);
  for (const FunctionInfo* function : functions) {
    test.require(function->capabilities);
  }
  provoke_with_offered_threads(test, functions, true);
}
