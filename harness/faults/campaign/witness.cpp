#include "faults/campaign/witness.hpp"

#include <algorithm>

namespace cts::faults {
namespace {

bool met_subject(const Strings& met, const Variant& fault) {
  const std::string_view name = fault.subject->name();
  if (event_named(name)) {
    return contains(met, fmt::format("event {}", name));
  }
  const std::string call = fmt::format("function {} ", name);
  return std::ranges::any_of(met, [&](std::string_view each) {
    return each.starts_with(call) &&
           (!fault.result || each.substr(call.size()) == find_info(*fault.result)->name);
  });
}

}  // namespace

bool Witness::may_be_fit() const {
  return !plain || plain->outcome == Status::pass || plain->outcome == Status::fail;
}

bool Witness::may_meet(const Variant& fault) const {
  const Subject& subject = *fault.subject;
  // A test of what must not be sent may never get the event.
  const bool cites_event = cites(subject) && event_named(subject.name());
  if (!plain) {
    return cites_event || covers.empty() || contains(covers, subject.name());
  }
  const auto holds = [&](Capability capability) {
    return contains(plain->met, fmt::format("capability {}", info(capability).name));
  };
  return may_be_fit() && (cites_event || met_subject(plain->met, fault)) &&
         std::ranges::all_of(fault.capabilities, holds);
}

bool Witness::cites(const Subject& subject) const {
  return std::ranges::any_of(test->spec, [name = subject.name()](const std::string& anchor) {
    return cut(anchor, ".").first == name;
  });
}

bool Witness::objects(const Result& result) const {
  // An error is the harness's failure and not the test's verdict.
  return result.outcome != Status::pass && result.outcome != Status::error &&
         (result.outcome != plain->outcome || result.diff != plain->diff);
}

}  // namespace cts::faults
