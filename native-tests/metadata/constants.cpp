#include "bytecode/disassembly.hpp"
#include "facts.hpp"
#include "members.hpp"

CTS_TEST(constants,
         "The pool is well formed, and has each kind of constant where the bytecodes look for it",
         spec("GetConstantPool"), spec("GetBytecodes"), library("asm.jar")) {
  test.require(instructions().capabilities);
  for_each_method(test, [](jmethodID method) {
    say_each(disassemble(jvmti().GetBytecodes(method),
                         pool_of(bookkeeping().GetMethodDeclaringClass(method))));
  });
  test.at("pool", [](Call& call) { say(call.klass(), error_of([&] { pool_of(call.klass()); })); });
}
