// All that a file of faults needs.
#pragma once

#include "faults/variant.hpp"
#include "faults/vocabulary/conditions.hpp"
#include "faults/vocabulary/effects.hpp"

namespace cts::faults {

/// Adds the fault SUBJECT/WHAT-KIND for each kind.
inline void fault_for(Subject subject, const std::string& what,
                      std::initializer_list<std::string_view> kind_names, const Effect& effect) {
  for (const Kind& each : kinds(kind_names)) {
    fault(subject, what + '-' + each.name, each.holds, effect).since(each.since);
  }
}

/// Adds a fault of an event that lies in how the VM treats SetEventNotificationMode.
inline Variant& control_fault(Event event, const std::string& what, Condition when, Effect effect) {
  return fault(event, what)
      .also(Function::SetEventNotificationMode, std::move(when), std::move(effect));
}

}  // namespace cts::faults
