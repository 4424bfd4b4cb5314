#include "changes.hpp"

CTS_TEST(indirect_calls,
         "Method IDs, reflection, method handles and lambdas made earlier reach the new version",
         spec("RetransformClasses"), spec("obsoleteMethods")) {
  const Installer installer(test, Way::retransform);
  static jmethodID method = nullptr;
  test.at("look up", [](Call& call) { method = find_method(call.klass(), "answer"); });
  test.at("call by ID", [](Call& call) { call.answer(call_java(method, call.object())); });
}
