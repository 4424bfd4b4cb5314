#include "start_phase.hpp"

CTS_TEST(start_phase,
         "The functions on classes and members answer in the start phase as they do later",
         spec("GetClassStatus"), spec("GetClassFields"), spec("GetClassMethods"),
         spec("GetFieldName"), spec("GetMethodName"), program("Asking")) {
  compare_phases(test, [](jclass klass) {
    Facts facts = declarations().ask_vm(klass);
    facts.push_back(words(
        "prepared", (jvmti().GetClassStatus(klass) & JVMTI_CLASS_STATUS_PREPARED) != 0,
        show_class_flags(jvmti().GetClassModifiers(klass)), "interface", jvmti().IsInterface(klass),
        "array", jvmti().IsArrayClass(klass), "modifiable", jvmti().IsModifiableClass(klass),
        "loader", jvmti().GetClassLoader(klass) != nullptr));
    return facts;
  });
}
