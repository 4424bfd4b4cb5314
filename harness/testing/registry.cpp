#include "testing/registry.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "agent/failure.hpp"

namespace cts {
namespace {

constexpr std::string_view virtual_key = "virtual";
constexpr int first_release_with_virtual_threads = 21;

std::vector<TestCase>& test_cases() {
  static auto& cases = *new std::vector<TestCase>();
  return cases;
}

std::string camel_case(std::string_view name) {
  std::string result;
  bool starts_word = true;
  for (const char letter : name) {
    if (letter != '_') {
      result += starts_word ? static_cast<char>(std::toupper(letter)) : letter;
    }
    starts_word = letter == '_';
  }
  return result;
}

/// The value of the trait with the fallback's key, which is added if there is none.
std::string& value_or_add(std::vector<Trait>& traits, Trait fallback) {
  const auto found = std::ranges::find(traits, fallback.key, &Trait::key);
  return found != traits.end() ? found->value : traits.emplace_back(std::move(fallback)).value;
}

}  // namespace

Trait spec(std::string_view anchor) { return {"spec", std::string(anchor)}; }
Trait recommended() { return {"level", "recommended"}; }
Trait since(int jdk_release) { return {"since", std::to_string(jdk_release)}; }
Trait also_virtual() { return {std::string(virtual_key), ""}; }
Trait program(std::string_view class_name) { return {"program", std::string(class_name)}; }
Trait main_class(std::string_view class_name) { return {"main", std::string(class_name)}; }
Trait main_argument(std::string_view word) { return {"argument", std::string(word)}; }
Trait expected(std::string_view name) { return {"expected", std::string(name)}; }
Trait exit_status(int status) { return {"exit", std::to_string(status)}; }
Trait option(std::string_view launcher_option) { return {"option", std::string(launcher_option)}; }
Trait library(std::string_view jar) { return {"library", std::string(jar)}; }

bool add_test(const std::string& name, std::string_view rule, std::vector<Trait> traits,
              const std::function<void(Test&)>& body) {
  const std::size_t slash = name.find('/');
  const std::string own_name = name.substr(slash + 1, name.find('.') - slash - 1);
  const bool has_virtual_variant =
      std::erase_if(traits, [](const Trait& trait) { return trait.key == virtual_key; }) > 0;
  traits.push_back({"rule", std::string(rule)});
  value_or_add(traits, program(camel_case(own_name))).insert(0, name.substr(0, slash) + '.');
  value_or_add(traits, expected(own_name));
  value_or_add(traits, {"level", "required"});
  value_or_add(traits, exit_status(0));
  std::string& release = value_or_add(traits, since(8));
  test_cases().push_back({name, traits, body, false});
  if (has_virtual_variant) {
    release = std::to_string(std::max(std::stoi(release), first_release_with_virtual_threads));
    test_cases().push_back({name + ".virtual", traits, body, true});
  }
  return true;
}

const TestCase& find_test(std::string_view name) {
  const auto found = std::ranges::find(test_cases(), name, &TestCase::name);
  if (found == test_cases().end()) {
    throw Failure("this library has no test called " + std::string(name));
  }
  return *found;
}

std::string describe_tests() {
  std::string lines;
  for (const TestCase& test : test_cases()) {
    lines += test.name;
    for (const Trait& trait : test.traits) {
      lines += '\t' + trait.key + '=' + trait.value;
    }
    lines += '\n';
  }
  return lines;
}

}  // namespace cts
