// The entry point of faults.so. Its option is a comma-separated list of names or globs.
#include <jvmti.h>

#include <algorithm>
#include <cstdio>
#include <ranges>
#include <string>

#include "faults/interposer/interposer.hpp"
#include "faults/variant.hpp"

namespace cts::faults {
namespace {

bool activate(const std::string& glob) {
  const std::vector<const Variant*> found = variants_matching(glob);
  if (found.empty()) {
    std::fprintf(stderr, "faults: nothing is named '%s'; see scripts/faults list\n", glob.c_str());
    return false;
  }
  return std::ranges::all_of(found, [](const Variant* each) {
    for (const Hook& hook : each->hooks) {
      install(hook);
    }
    if (each->on_new_environment) {
      on_new_environment(each->on_new_environment);
    }
    return std::ranges::all_of(each->parts, activate);
  });
}

}  // namespace
}  // namespace cts::faults

JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM* vm, char* options, void* /*reserved*/) {
  static bool is_loaded = false;
  if (std::exchange(is_loaded, true)) {
    std::fputs("faults: load the library once, with the names separated by commas\n", stderr);
    return JNI_ERR;
  }
  const std::string_view names = options != nullptr ? options : "";
  for (const auto name : std::views::split(names, ',')) {
    if (!cts::faults::activate(std::string(name.begin(), name.end()))) {
      return JNI_ERR;
    }
  }
  cts::faults::interpose(vm);
  return JNI_OK;
}
