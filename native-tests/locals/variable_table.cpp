#include <tuple>

#include "testing/cts.hpp"

/// The table of the method that the call names by class and name, in order of slot and start.
static std::vector<LocalVariable> table_of(const Call& call) {
  auto table = jvmti().GetLocalVariableTable(find_method(call.klass(0), call.text(1)));
  std::ranges::sort(
      table, {}, [](const LocalVariable& row) { return std::tuple(row.slot, row.start_location); });
  return table;
}

static void say_tables(Test& test) {
  test.require(Capability::access_local_variables);
  test.at("table", [](Call& call) {
    say(call.text(1));
    for (const auto& [start, length, declaration, slot] : table_of(call)) {
      say("slot", slot, "from", start, "length", length, declaration.name, declaration.signature,
          declaration.generic);
    }
  });
}

CTS_TEST(variable_table,
         "GetLocalVariableTable has each variable's slot and signature, and a generic one only "
         "where there is one",
         spec("GetLocalVariableTable"), spec("jvmtiLocalVariableEntry")) {
  say_tables(test);
}

CTS_TEST(variable_ranges,
         "GetLocalVariableTable is exact for reused slots, the largest numbers, long tables and "
         "names outside ASCII",
         spec("jvmtiLocalVariableEntry"), library("asm.jar")) {
  say_tables(test);
  test.at("count", [](Call& call) {
    const std::vector<LocalVariable> table = table_of(call);
    say(table.size(), "entries, of which",
        std::ranges::count_if(
            table,
            [](const LocalVariable& row) { return row.declaration.name == 'v' + show(row.slot); }),
        "have their slot's name");
  });
}

CTS_TEST(absent_table, "GetLocalVariableTable gives ABSENT_INFORMATION for a class without tables",
         spec("GetLocalVariableTable")) {
  test.require(Capability::access_local_variables);
  test.at("size", [](Call& call) {
    std::size_t size = 0;
    const Error error = error_of([&] { size = table_of(call).size(); });
    say(call.text(1), error == Error::NONE ? words(size, "entries") : show(error));
  });
}
