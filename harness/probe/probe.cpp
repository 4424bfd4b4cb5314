// Appends a JVM's JVMTI version and potential capabilities, as KEY=VALUE lines, to the file that
// its option names. It lets the JVM start whatever is missing, and writes each fact before it
// asks for the next, in case that crashes.
#include <jvmti.h>

#include <cstdio>
#include <memory>

#include "spec/capability_set.hpp"
#include "spec/signatures.hpp"

namespace cts {
namespace {

void write_facts(jvmtiEnv* env, std::FILE* file) {
  jint version = 0;
  if (table_entry(env, Function::GetVersionNumber) != nullptr &&
      env->GetVersionNumber(&version) == JVMTI_ERROR_NONE) {
    std::fprintf(file, "jvmti.version=%d\n", version);
    std::fflush(file);
  }
  jvmtiCapabilities potential{};
  if (table_entry(env, Function::GetPotentialCapabilities) != nullptr &&
      env->GetPotentialCapabilities(&potential) == JVMTI_ERROR_NONE) {
    for (const Capability capability : CapabilitySet(potential).members()) {
      const std::string_view name = info(capability).name;
      std::fprintf(file, "jvmti.capability=%.*s\n", static_cast<int>(name.size()), name.data());
    }
  }
}

}  // namespace
}  // namespace cts

// NOLINTNEXTLINE(readability-non-const-parameter): the specification fixes the signature.
JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM* vm, char* options, void* /*reserved*/) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(options, "a"), std::fclose);
  jvmtiEnv* env = nullptr;
  if (file && vm->GetEnv(reinterpret_cast<void**>(&env), JVMTI_VERSION_1_2) == JNI_OK &&
      env != nullptr) {
    cts::write_facts(env, file.get());
  }
  return JNI_OK;
}
