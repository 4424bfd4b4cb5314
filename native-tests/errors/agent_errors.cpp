// Mistakes in one argument. The functions that need no capability have a test for each kind of
// mistake, and the others a test for each capability, so that a partial VM runs all that it can.
#include <set>

#include "mistakes.hpp"

namespace {

struct AgentError {
  Error error;
  const char* test;
  const char* mistake;
  int since = 8;
};

constexpr std::array agent_errors{
    AgentError{Error::NULL_POINTER, "null_pointer", "A null pointer"},
    AgentError{Error::ILLEGAL_ARGUMENT, "illegal_argument", "A number out of its range"},
    AgentError{Error::INVALID_THREAD, "invalid_thread", "An object that is no thread"},
    AgentError{Error::INVALID_THREAD_GROUP, "invalid_thread_group", "A reference to no group"},
    AgentError{Error::INVALID_OBJECT, "invalid_object", "A reference to no object"},
    AgentError{Error::INVALID_CLASS, "invalid_class", "An object that is no class"},
    AgentError{Error::INVALID_MODULE, "invalid_module", "An object that is no module", 9},
    AgentError{Error::INVALID_METHODID, "invalid_method", "A null method ID"},
    AgentError{Error::INVALID_FIELDID, "invalid_field", "A null field ID"},
    AgentError{Error::INVALID_MONITOR, "invalid_monitor", "A pointer to no raw monitor"}};

void add_test_of_kind(const AgentError& kind) {
  add_error_test(kind.test,
                 words(kind.mistake, "gives", kind.error, "where no capability is needed"),
                 {spec("JVMTI_ERROR_" + show(kind.error)), recommended(), since(kind.since)},
                 [error = kind.error](Test& test) {
                   provoke(error, {&info(Function::SetSystemProperty)});
                   with_samples(test, [error] { provoke(error, unguarded_functions()); });
                 });
}

void provoke_every_kind(Test& test, Capability capability) {
  const Functions functions = functions_guarded_by(capability);
  for (const FunctionInfo* function : functions) {
    test.require(function->capabilities);
  }
  with_samples(test, [functions] {
    for (const AgentError& kind : agent_errors) {
      provoke(kind.error, functions);
    }
  });
  provoke_wrong_phases(test, functions);
}

void add_test_of_capability(Capability capability) {
  add_error_test("misuse_" + show(capability),
                 words("The functions of", capability, "report a bad argument or a wrong phase"),
                 {spec("ErrorSection"), spec("jvmtiCapabilities." + show(capability)),
                  recommended(), since(info(capability).since)},
                 [capability](Test& test) { provoke_every_kind(test, capability); });
}

[[maybe_unused]] const bool agent_errors_are_added = [] {
  std::ranges::for_each(agent_errors, add_test_of_kind);
  std::set<Capability> guards;
  for (const FunctionInfo& function : all_functions()) {
    guards.insert(function.capabilities.begin(), function.capabilities.end());
  }
  std::ranges::for_each(guards, add_test_of_capability);
  return true;
}();

}  // namespace
