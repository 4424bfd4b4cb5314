#include "rewriting.hpp"

CTS_TEST(variable_tables,
         "The variable table of an instrumented method has the old scopes at the new locations",
         spec("bci"), spec("GetLocalVariableTable"), library("asm.jar"), program("LineTables")) {
  test.require(Capability::access_local_variables);
  rewrite(test, jvmti(), "Tabled", "AllocationRewriter.trackWithEntries");
  test.at("site", [] {});
  test.at("look", [] {
    const Location caller = jvmti().GetFrameLocation(nullptr, 1);
    std::vector<std::string> visible;
    for (const auto& [start, length, variable, slot] :
         jvmti().GetLocalVariableTable(caller.method)) {
      if (caller.index >= start && caller.index < start + length) {
        const Value value = variable.signature == "I" ? Value(jvmti().GetLocalInt(nullptr, 1, slot))
                            : variable.signature == "J"
                                ? Value(jvmti().GetLocalLong(nullptr, 1, slot))
                                : Value(jvmti().GetLocalObject(nullptr, 1, slot));
        visible.push_back(words(variable.name, "=", value));
      }
    }
    say("sees", sorted(visible));
  });
}
