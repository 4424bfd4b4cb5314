#include "testing/cts.hpp"

template <typename Answer>
static void ask_about_natives(Function name, Answer (Jvmti::*function)(jmethodID) const) {
  std::vector<Error> errors;
  for (const char* method : {"Declared.fetch", "Declared.poke", "cts/Agent.call"}) {
    errors.push_back(error_of([&] { (jvmti().*function)(find_method(method)); }));
  }
  say(name, errors);
}

CTS_TEST(native_methods,
         "A native method, bound or not, has no sizes, locations, tables or bytecodes",
         spec("GetMaxLocals"), spec("GetArgumentsSize"), spec("GetMethodLocation"),
         spec("GetLineNumberTable"), spec("GetLocalVariableTable"), spec("GetBytecodes"),
         program("Asking")) {
  test.require({Capability::get_line_numbers, Capability::access_local_variables,
                Capability::get_bytecodes});
  test.at("ask", [] {
    ask_about_natives(Function::GetMaxLocals, &Jvmti::GetMaxLocals);
    ask_about_natives(Function::GetArgumentsSize, &Jvmti::GetArgumentsSize);
    ask_about_natives(Function::GetMethodLocation, &Jvmti::GetMethodLocation);
    ask_about_natives(Function::GetBytecodes, &Jvmti::GetBytecodes);
    ask_about_natives(Function::GetLineNumberTable, &Jvmti::GetLineNumberTable);
    ask_about_natives(Function::GetLocalVariableTable, &Jvmti::GetLocalVariableTable);
  });
}
