// A second agent, for the tests of how a VM starts and stops one. It only tells the test.
#pragma once

#include <jni.h>

/// What the library exports as `cts_companion`.
struct Companion {
  int loads;
  JavaVM* vm;
  /// A copy of what Agent_OnLoad was given.
  const char* options;
  jint (*on_attach)(JavaVM* vm, const char* options);
  void (*on_unload)(JavaVM* vm);
};
