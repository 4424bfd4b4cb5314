#include "facts.hpp"
#include "members.hpp"

CTS_TEST(variables, "GetLocalVariableTable gives the range, name, types and slot of every variable",
         spec("GetLocalVariableTable"), library("asm.jar")) {
  test.require(Capability::access_local_variables);
  for_each_method(test, [](jmethodID method) {
    say(method, error_of([method] { say_each(variables_of(method)); }));
  });
}
