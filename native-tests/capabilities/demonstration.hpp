// A demonstration shows one capability at work. granted.cpp makes a test of each.
#pragma once

#include "testing/cts.hpp"
#include "testing/eventually.hpp"

struct Demonstration {
  std::string rule;
  std::vector<Trait> traits;
  void (*body)(Test&);
};

// A capability that has no demonstration does not link.
#define CTS_CAPABILITY(name, ...) Demonstration demonstration_of_##name();
#include "spec/capabilities.def"
#undef CTS_CAPABILITY

/// As CTS_TEST, for the test can_CAPABILITY. The body need not add that capability.
#define CTS_DEMONSTRATION(capability, rule, ...)            \
  static void demonstrate_##capability(Test& test);         \
  Demonstration demonstration_of_##capability() {           \
    return {rule, {__VA_ARGS__}, demonstrate_##capability}; \
  }                                                         \
  static void demonstrate_##capability([[maybe_unused]] Test& test)
