// The tests that an area's library holds, and what the runner is told about each.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace cts {

class Test;

struct Trait {
  std::string key;
  std::string value;
};

/// An anchor in the specification that the test checks, such as "MethodExit.return_value".
Trait spec(std::string_view anchor);
/// The test checks what a VM should do but need not, so it can give no worse than a warning.
Trait recommended();
Trait since(int jdk_release);
/// Adds the test NAME.virtual: the same scenario and expected trace, on virtual threads.
Trait also_virtual();
/// The Java class, where it is not the test's name in CamelCase.
Trait program(std::string_view class_name);
/// A class whose main method the JVM runs in place of a scenario, and an argument to it.
Trait main_class(std::string_view class_name);
Trait main_argument(std::string_view word);
/// The name of an expected trace that several tests share.
Trait expected(std::string_view name);
Trait exit_status(int status);
/// A launcher option that the scenario cannot do without, such as a small heap.
Trait option(std::string_view launcher_option);
/// A jar in the suite's tools folder that the program needs.
Trait library(std::string_view jar);

struct TestCase {
  /// area/name
  std::string name;
  std::vector<Trait> traits;
  std::function<void(Test&)> body;
  bool on_virtual_threads;
};

/// Registers a test; CTS_TEST calls it, and so does a loop over a table. Returns true.
/// Tests named NAME.VARIANT have the program and the expected trace of NAME.
bool add_test(const std::string& name, std::string_view rule, std::vector<Trait> traits,
              const std::function<void(Test&)>& body);

/// Throws Failure for a name that the library lacks.
const TestCase& find_test(std::string_view name);

/// One line for each test, as docs/architecture.md describes.
std::string describe_tests();

}  // namespace cts
