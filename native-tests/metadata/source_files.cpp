#include "members.hpp"

CTS_TEST(source_files, "GetSourceFileName gives the name in the class file, if there is one",
         spec("GetSourceFileName"), library("asm.jar")) {
  test.require(Capability::get_source_file_name);
  test.at("ask", [](Call& call) {
    say(call.klass(), answer_or_error([&] { return jvmti().GetSourceFileName(call.klass()); }));
  });
}
