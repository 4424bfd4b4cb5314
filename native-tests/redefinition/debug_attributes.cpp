#include "changes.hpp"

CHANGE_TEST(
    debug_attributes,
    "A change replaces, removes or adds the source name, its extension and the tables of a method",
    spec("GetSourceFileName"), spec("GetSourceDebugExtension"), spec("GetLineNumberTable"),
    spec("GetLocalVariableTable"), library("asm.jar"), program("Described")) {
  test.require({Capability::get_source_file_name, Capability::get_source_debug_extension,
                Capability::get_line_numbers, Capability::access_local_variables});
  test.at("describe", [](Call& call) {
    const auto write = [](std::string_view attribute, const auto& ask) {
      const Error error = error_of([&] { say(attribute, ask()); });
      if (error != Error::NONE) {
        say(attribute, error);
      }
    };
    jmethodID work = find_method(call.klass(), "work");
    write("source", [&] { return jvmti().GetSourceFileName(call.klass()); });
    write("debug", [&] { return jvmti().GetSourceDebugExtension(call.klass()); });
    write("line", [&] { return jvmti().GetLineNumberTable(work).at(0).line_number; });
    write("local", [&] {
      std::vector<std::string> variables;
      for (const LocalVariable& variable : jvmti().GetLocalVariableTable(work)) {
        variables.push_back(words(variable.declaration.name, variable.declaration.generic));
      }
      return variables;
    });
  });
}
