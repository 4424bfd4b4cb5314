// The one header that a test includes. docs/writing-tests.md is its manual.
#pragma once

#include <algorithm>
#include <atomic>

#include "agent/java.hpp"
#include "agent/names.hpp"
#include "agent/say.hpp"
#include "agent/tracer.hpp"
#include "agent/vm.hpp"
#include "testing/registry.hpp"
#include "testing/test.hpp"

using namespace cts;

// The build defines CTS_AREA as the area's name, which is also its Java package.
#define CTS_QUOTE(text) #text
#define CTS_TEST_NAME(area, name) CTS_QUOTE(area) "/" #name
#define CTS_JOIN_NATIVE_NAME(area, klass, method) Java_##area##_##klass##_##method
#define CTS_NATIVE_NAME(area, klass, method) CTS_JOIN_NATIVE_NAME(area, klass, method)

/// CTS_TEST(name, "the rule", spec("Anchor"), more traits...) { the body, with `test` }
#define CTS_TEST(name, rule, ...)                                                \
  static void name##_body(Test& test);                                           \
  [[maybe_unused]] static const bool name##_is_added =                           \
      add_test(CTS_TEST_NAME(CTS_AREA, name), rule, {__VA_ARGS__}, name##_body); \
  static void name##_body([[maybe_unused]] Test& test)

/// CTS_NATIVE(Point, length)(JNIEnv* env, jobject point) -> jint { ... }
#define CTS_NATIVE(klass, method) \
  extern "C" JNIEXPORT auto JNICALL CTS_NATIVE_NAME(CTS_AREA, klass, method)
