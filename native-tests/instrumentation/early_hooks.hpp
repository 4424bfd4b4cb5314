// Hooks that are enabled before the VM has loaded any class.
#pragma once

#include "testing/class_data.hpp"
#include "testing/cts.hpp"

/// Asks for the hook of every class, those of the primordial phase included.
inline void hook_from_the_start(void (*handler)(const ClassFileLoadHook&)) {
  jvmti().require(Capability::generate_all_class_hook_events);
  if (jdk() >= 9) {
    jvmti().require(Capability::generate_early_class_hook_events);
  }
  jvmti().handle<ClassFileLoadHook>(handler, Filter::everything);
  jvmti().enable(Event::ClassFileLoadHook);
}
