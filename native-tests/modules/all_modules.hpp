#pragma once

#include "testing/cts.hpp"

/// Adds the hand-over "all modules", which answers with an array of them.
inline void offer_all_modules(Test& test) {
  test.at("all modules", [](Call& call) {
    const std::vector<jobject> modules = jvmti().GetAllModules();
    jobjectArray array = jni()->NewObjectArray(static_cast<jsize>(modules.size()),
                                               find_class("java/lang/Module"), nullptr);
    check_java_exception();
    jsize index = 0;
    for (jobject module : modules) {
      jni()->SetObjectArrayElement(array, index++, module);
      check_java_exception();
    }
    call.answer(static_cast<jobject>(array));
  });
}
