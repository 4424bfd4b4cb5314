// The capabilities that tell about a class and its members.
#include "demonstration.hpp"

CTS_DEMONSTRATION(get_bytecodes, "GetBytecodes gives a method's code", program("Doubling")) {
  test.set_up([] {
    for (const unsigned char code : jvmti().GetBytecodes(find_method("Subject.twice"))) {
      say(hex(code));
    }
  });
}

CTS_DEMONSTRATION(get_synthetic_attribute, "Synthetic members are told from written ones",
                  program("Describing"), library("asm.jar")) {
  test.at("describe", [](Call& call) {
    for (const char* name : {"zebra", "apple"}) {
      say(name, "field", jvmti().IsFieldSynthetic(find_field(call.klass(), name)), "method",
          jvmti().IsMethodSynthetic(find_method(call.klass(), name)));
    }
  });
}

CTS_DEMONSTRATION(get_source_file_name, "GetSourceFileName gives the SourceFile attribute",
                  program("Doubling")) {
  test.set_up([] { say(jvmti().GetSourceFileName(find_class("Subject"))); });
}

CTS_DEMONSTRATION(get_line_numbers, "GetLineNumberTable gives a method's lines",
                  program("Describing"), library("asm.jar")) {
  test.at("describe", [](Call& call) {
    for (const auto& entry : jvmti().GetLineNumberTable(find_method(call.klass(), "apple"))) {
      say("line", entry.line_number, "starts at", entry.start_location);
    }
  });
}

CTS_DEMONSTRATION(get_source_debug_extension, "GetSourceDebugExtension gives the attribute",
                  program("Describing"), library("asm.jar")) {
  test.at("describe", [](Call& call) { say(jvmti().GetSourceDebugExtension(call.klass())); });
}

CTS_DEMONSTRATION(maintain_original_method_order, "GetClassMethods keeps the class file's order",
                  program("Describing"), library("asm.jar")) {
  test.at("describe", [](Call& call) {
    for (jmethodID method : jvmti().GetClassMethods(call.klass())) {
      say(method);
    }
  });
}

CTS_DEMONSTRATION(get_constant_pool, "GetConstantPool holds a constant that the class uses",
                  program("Doubling")) {
  test.set_up([] {
    // A CONSTANT_Utf8 entry: its tag, its length in two bytes, and its text.
    const Bytes entry{1, 0, 5, 'f', 'i', 'r', 's', 't'};
    const ConstantPool pool = jvmti().GetConstantPool(find_class("Subject"));
    say("has the text of the constant:", !std::ranges::search(pool.bytes, entry).empty());
  });
}
