#include "faults/variant.hpp"

#include <fnmatch.h>

#include <algorithm>

namespace cts::faults {
namespace {

std::vector<void (*)()>& pending_definitions() {
  static std::vector<void (*)()> pending;
  return pending;
}

std::deque<Variant>& defined_variants() {
  static auto& defined = *new std::deque<Variant>;
  return defined;
}

}  // namespace

Variant& Variant::also(Subject hooked, Condition when, Effect effect) {
  hooks.push_back({hooked, std::move(when), std::move(effect)});
  return *this;
}

Variant& Variant::since(int release) {
  first_release = std::max(first_release, release);
  return *this;
}

Variant& Variant::needs(Capability capability) {
  capabilities.push_back(capability);
  return *this;
}

Variant& Variant::on_result(std::optional<Error> error) {
  result = error;
  return *this;
}

Definitions::Definitions(void (*define)()) { pending_definitions().push_back(define); }

const std::deque<Variant>& all_variants() {
  for (const auto define : std::exchange(pending_definitions(), {})) {
    define();
  }
  return defined_variants();
}

bool matches(const std::string& glob, const std::string& name) {
  return fnmatch(glob.c_str(), name.c_str(), 0) == 0;
}

Variant& variant(std::string name) {
  Variant& added = defined_variants().emplace_back();
  added.name = std::move(name);
  return added;
}

Variant& fault(Subject subject, const std::string& what) {
  std::string name = std::string(subject.name()) + '/';
  if (!subject.callback_name().empty()) {
    name.append(subject.callback_name()).append("-callback-");
  }
  Variant& added = variant(name + what);
  added.subject = subject;
  return added;
}

Variant& fault(Subject subject, const std::string& what, Condition when, Effect effect) {
  return fault(subject, what).also(subject, std::move(when), std::move(effect));
}

}  // namespace cts::faults
