#include "spec/catalogue.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cts {
namespace {

using enum Capability;
using enum Error;
using enum EventControl;

constexpr PhaseSet onload{Phase::onload};
constexpr PhaseSet primordial{Phase::primordial};
constexpr PhaseSet start{Phase::start};
constexpr PhaseSet live{Phase::live};
constexpr PhaseSet any_phase = onload | primordial | start | live | PhaseSet{Phase::dead};

Parameter input(std::string_view name, std::string_view type, std::vector<Error> errors = {}) {
  return {name, type, false, std::move(errors)};
}

Parameter output(std::string_view name, std::string_view type, std::vector<Error> errors = {}) {
  return {name, type, true, std::move(errors)};
}

template <typename Info, typename Key>
const Info* find(std::span<const Info> table, Key Info::* column, Key key) {
  const auto row = std::ranges::find(table, key, column);
  return row == table.end() ? nullptr : &*row;
}

template <typename Info>
std::optional<decltype(Info::id)> id_named(std::span<const Info> table, std::string_view name) {
  const Info* row = find(table, &Info::name, name);
  return row != nullptr ? std::optional(row->id) : std::nullopt;
}

}  // namespace

#define CTS_LIST(...) {__VA_ARGS__}

// The tables are never destroyed, because the VM's threads outlive static destructors.
std::span<const FunctionInfo> all_functions() {
  static const auto& table = *new std::vector<FunctionInfo>{
#define CTS_FUNCTION(name, slot, since, phases, capabilities, errors, parameters)    \
  {Function::name,     #name, since, phases, CTS_LIST capabilities, CTS_LIST errors, \
   CTS_LIST parameters},
#include "spec/functions.def"
#undef CTS_FUNCTION
  };
  return table;
}

std::span<const EventInfo> all_events() {
  static const auto& table = *new std::vector<EventInfo>{
#define CTS_EVENT(name, number, since, phases, capabilities, control, parameters) \
  {Event::name, #name, since, phases, CTS_LIST capabilities, control, CTS_LIST parameters},
#include "spec/events.def"
#undef CTS_EVENT
  };
  return table;
}

#undef CTS_LIST

std::span<const CapabilityInfo> all_capabilities() {
  static constexpr std::array table{
#define CTS_CAPABILITY(name, bit, since) CapabilityInfo{name, "can_" #name, since},
#include "spec/capabilities.def"
#undef CTS_CAPABILITY
  };
  return table;
}

std::span<const ErrorInfo> all_errors() {
  static constexpr std::array table{
#define CTS_ERROR(name, code, is_required) ErrorInfo{name, #name, is_required},
#include "spec/errors.def"
#undef CTS_ERROR
  };
  return table;
}

const FunctionInfo& info(Function function) {
  return *find(all_functions(), &FunctionInfo::id, function);
}

const EventInfo& info(Event event) { return *find(all_events(), &EventInfo::id, event); }

const CapabilityInfo& info(Capability capability) {
  return *find(all_capabilities(), &CapabilityInfo::id, capability);
}

const ErrorInfo* find_info(Error error) { return find(all_errors(), &ErrorInfo::id, error); }

std::optional<Function> function_named(std::string_view name) {
  return id_named(all_functions(), name);
}

std::optional<Event> event_named(std::string_view name) { return id_named(all_events(), name); }

std::optional<Capability> capability_named(std::string_view name) {
  return id_named(all_capabilities(), name);
}

std::optional<Error> error_named(std::string_view name) { return id_named(all_errors(), name); }

}  // namespace cts
