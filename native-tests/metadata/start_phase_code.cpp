#include "start_phase.hpp"

CTS_TEST(start_phase_code,
         "The optional functions on code and attributes answer in the start phase as they do later",
         spec("GetBytecodes"), spec("GetConstantPool"), spec("GetLineNumberTable"),
         spec("GetSourceFileName"), program("Asking"), expected("start_phase")) {
  test.require(instructions().capabilities);
  test.require({Capability::get_line_numbers, Capability::get_source_file_name,
                Capability::get_source_debug_extension, Capability::get_synthetic_attribute});
  compare_phases(test, [](jclass klass) {
    Facts facts = instructions().ask_vm(klass);
    jmethodID method = find_method(klass, "length");
    facts.push_back(
        words("source", answer_or_error([klass] { return jvmti().GetSourceFileName(klass); }),
              answer_or_error([klass] { return jvmti().GetSourceDebugExtension(klass); })));
    facts.push_back(answer_or_error([method] { return lines_of(method); }));
    facts.push_back(words("synthetic", jvmti().IsMethodSynthetic(method),
                          jvmti().IsFieldSynthetic(fields_of(klass).at(0))));
    return facts;
  });
}
