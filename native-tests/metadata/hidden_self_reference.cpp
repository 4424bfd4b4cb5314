#include "bytecode/disassembly.hpp"
#include "facts.hpp"
#include "members.hpp"

CTS_TEST(hidden_self_reference, "A hidden class's constants name it as its class file does",
         spec("GetConstantPool"), since(17)) {
  test.require(instructions().capabilities);
  for_each_method(test, [](jmethodID method) {
    if (bookkeeping().GetMethodName(method).name == "self") {
      const std::string first = disassemble(jvmti().GetBytecodes(method),
                                            pool_of(bookkeeping().GetMethodDeclaringClass(method)))
                                    .at(0);
      // What a VM may append to the name differs from run to run.
      const std::size_t end = first.find("Template") + std::string_view("Template").size();
      say(first.substr(0, end), end < first.size() ? "with a suffix" : "");
    }
  });
}
