#include "faults/variant.hpp"

#include <fnmatch.h>

#include <algorithm>

namespace cts::faults {
namespace {

std::deque<void (*)()>& pending_definitions() {
  static std::deque<void (*)()> pending;
  return pending;
}

std::deque<Variant>& defined_variants() {
  static auto& defined = *new std::deque<Variant>;
  return defined;
}

/// False if every group has been defined.
bool define_next_group() {
  if (pending_definitions().empty()) {
    return false;
  }
  pending_definitions().front()();
  pending_definitions().pop_front();
  return true;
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
  while (define_next_group()) {
  }
  return defined_variants();
}

std::vector<const Variant*> variants_matching(const std::string& glob) {
  const bool is_plain = glob.find_first_of("*?[") == std::string::npos;
  std::vector<const Variant*> found;
  for (std::size_t next = 0; !is_plain || found.empty();) {
    if (next < defined_variants().size()) {
      const Variant& each = defined_variants()[next++];
      if (is_plain ? each.name == glob : matches(glob, each.name)) {
        found.push_back(&each);
      }
    } else if (!define_next_group()) {
      break;
    }
  }
  return found;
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
