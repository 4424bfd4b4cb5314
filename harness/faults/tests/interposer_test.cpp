// Checks the interposer against a stand-in VM that has a handful of functions.
#include <gtest/gtest.h>

#include <deque>
#include <set>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

std::deque<jvmtiEnv> created_environments;
jvmtiEventCallbacks vm_callbacks;

jvmtiInterface_1_ vm_functions() {
  jvmtiInterface_1_ table{};
  table.GetVersionNumber = [](jvmtiEnv*, jint* version) {
    *version = JVMTI_VERSION_1_2;
    return JVMTI_ERROR_NONE;
  };
  table.GetFrameCount = [](jvmtiEnv*, jthread, jint* count) {
    *count = 7;
    return JVMTI_ERROR_NONE;
  };
  table.SetLocalDouble = [](jvmtiEnv*, jthread, jint depth, jint slot, jdouble value) {
    return depth == 1 && slot == 2 && value == -0.5 ? JVMTI_ERROR_OPAQUE_FRAME
                                                    : JVMTI_ERROR_INTERNAL;
  };
  table.SetEventCallbacks = [](jvmtiEnv*, const jvmtiEventCallbacks* callbacks, jint size) {
    vm_callbacks = {};
    std::memcpy(&vm_callbacks, callbacks, size);
    return JVMTI_ERROR_NONE;
  };
  table.IterateThroughHeap = [](jvmtiEnv*, jint, jclass, const jvmtiHeapCallbacks* callbacks,
                                const void* data) {
    jlong tag = 0;
    callbacks->heap_iteration_callback(0, 16, &tag, 3, const_cast<void*>(data));
    return JVMTI_ERROR_NONE;
  };
  // Past the end of the table of the version that this VM reports.
  table.SetHeapSamplingInterval = [](jvmtiEnv*, jint) { return JVMTI_ERROR_INTERNAL; };
  return table;
}

/// The stand-in VM, with the interposer and two faults in place.
JavaVM& faulty_vm() {
  static JavaVM& vm = []() -> JavaVM& {
    static const jvmtiInterface_1_ functions = vm_functions();
    static JNIInvokeInterface_ invocation{};
    invocation.GetEnv = [](JavaVM*, void** env, jint) -> jint {
      *env = &created_environments.emplace_back(jvmtiEnv{&functions});
      return JNI_OK;
    };
    static JavaVM stand_in{&invocation};
    for (const Variant& each : all_variants()) {
      if (each.name == "GetFrameCount/count-plus-one" || each.name == "ObjectFree/sent-twice" ||
          each.name == "IterateThroughHeap/iteration-callback-length-plus-one") {
        install(each.hooks.at(0));
      }
    }
    interpose(&stand_in);
    return stand_in;
  }();
  return vm;
}

jvmtiEnv* new_env() {
  void* env = nullptr;
  faulty_vm().GetEnv(&env, JVMTI_VERSION_1_2);
  return static_cast<jvmtiEnv*>(env);
}

TEST(Interposer, CreatesNoEnvironmentOfItsOwn) {
  const std::size_t before = created_environments.size();
  const jvmtiEnv* env = new_env();
  EXPECT_EQ(created_environments.size(), before + 1);
  EXPECT_EQ(env, &created_environments.back());
}

TEST(Interposer, PassesOnACallWithoutAFault) {
  EXPECT_EQ(new_env()->SetLocalDouble(nullptr, 1, 2, -0.5), JVMTI_ERROR_OPAQUE_FRAME);
}

TEST(Interposer, LeavesMissingSlotsNull) {
  const jvmtiEnv* env = new_env();
  EXPECT_EQ(table_entry(env, Function::PopFrame), nullptr);
  EXPECT_EQ(table_entry(env, Function::SetHeapSamplingInterval), nullptr);
}

TEST(Interposer, SpoilsAnOutputInEveryEnvironment) {
  for (jvmtiEnv* env : {new_env(), new_env()}) {
    jint count = 0;
    EXPECT_EQ(env->GetFrameCount(nullptr, &count), JVMTI_ERROR_NONE);
    EXPECT_EQ(count, 8);
  }
}

TEST(Interposer, FiltersOnlyTheCallbacksThatAreSet) {
  static std::vector<jlong> freed;
  jvmtiEnv* env = new_env();
  jvmtiEventCallbacks callbacks{};
  callbacks.ObjectFree = [](jvmtiEnv*, jlong tag) { freed.push_back(tag); };
  env->SetEventCallbacks(&callbacks, sizeof callbacks);
  EXPECT_EQ(vm_callbacks.VMDeath, nullptr);
  vm_callbacks.ObjectFree(env, -5);
  EXPECT_EQ(freed, (std::vector<jlong>{-5, -5}));
}

TEST(Interposer, ReachesHeapCallbacksAndKeepsTheirUserData) {
  jvmtiHeapCallbacks callbacks{};
  callbacks.heap_iteration_callback = [](jlong, jlong, jlong*, jint length, void* data) {
    *static_cast<jint*>(data) = length;
    return 0;
  };
  jint length = 0;
  new_env()->IterateThroughHeap(0, nullptr, &callbacks, &length);
  EXPECT_EQ(length, 4);
}

TEST(Variants, HaveDistinctNamesThatFitInAnOption) {
  std::set<std::string> names;
  for (const Variant& each : all_variants()) {
    EXPECT_TRUE(names.insert(each.name).second) << each.name;
    EXPECT_EQ(each.name.find_first_of(" ,*?["), std::string::npos) << each.name;
  }
}

TEST(Variants, UseEveryFreedomInALawfulJvm) {
  std::set<std::string> freedoms;
  std::set<std::string> used;
  for (const Variant& each : all_variants()) {
    if (each.name.starts_with("freedom/")) {
      freedoms.insert(each.name);
    }
    used.insert(each.parts.begin(), each.parts.end());
  }
  EXPECT_EQ(freedoms, used);
}

TEST(Variants, DropTheStepOfEveryOpcode) {
  int opcodes = 0;
  for (const Variant& each : all_variants()) {
    opcodes += each.name.starts_with("SingleStep/lost-at-opcode-") ? 1 : 0;
  }
  EXPECT_EQ(opcodes, static_cast<int>(Opcode::jsr_w) + 1);
}

}  // namespace
}  // namespace cts::faults
