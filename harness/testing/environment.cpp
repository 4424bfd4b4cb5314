#include "testing/environment.hpp"

#include <unistd.h>

#include <mutex>

#include "agent/callbacks.hpp"
#include "agent/say.hpp"
#include "agent/trace_writer.hpp"
#include "agent/tracer.hpp"
#include "agent/vm.hpp"
#include "testing/dispatch.hpp"

namespace cts {
namespace {

struct Environments {
  std::mutex mutex;
  std::vector<Environment*> list;
};

Environments& environments() {
  static auto& state = *new Environments();
  return state;
}

}  // namespace

void unsupported(const std::string& reason) {
  trace_writer().record(words("unsupported", reason));
  _exit(0);
}

Environment::Environment(std::string label)
    : Jvmti(new_jvmti_env(), Coverage::measured), label_(std::move(label)) {}

Environment& Environment::create(std::string label) {
  // Its handlers need the bookkeeping environment, which some phases do not let a VM make.
  bookkeeping();
  auto* env = new Environment(std::move(label));
  const std::lock_guard lock(environments().mutex);
  return *environments().list.emplace_back(env);
}

std::vector<Environment*> Environment::all() {
  const std::lock_guard lock(environments().mutex);
  return environments().list;
}

void Environment::dispose() {
  DisposeEnvironment();
  const std::lock_guard lock(environments().mutex);
  std::erase(environments().list, this);
}

void Environment::require(const CapabilitySet& capabilities) const {
  const Jvmti unmeasured(raw(), Coverage::ignored);
  const CapabilitySet missing = capabilities.without(unmeasured.GetPotentialCapabilities());
  if (!missing.empty()) {
    std::string reason = "the JVM lacks";
    for (const Capability capability : missing.members()) {
      reason = words(reason, capability);
    }
    unsupported(reason);
  }
  AddCapabilities(capabilities);
}

void Environment::add_handler(Event event, Handler handler) {
  handlers_[table_index(event)].push_back(std::move(handler));
  callbacks_[table_index(event)] = dispatching_callback(event);
  set_callbacks(*this, callbacks_);
}

void Environment::print(Event event) {
  const auto write = [prefix = label_.empty() ? "" : label_ + ':'](const auto& arguments) {
    say(prefix, arguments);
  };
  switch (event) {
#define CTS_EVENT(name, ...) \
  case Event::name:          \
    handle<name>(write);     \
    break;
#include "spec/events.def"
#undef CTS_EVENT
  }
}

void Environment::trace(Event event) {
  print(event);
  scenario_events_.push_back(event);
}

void Environment::begin_scenario() const {
  for (const Event event : scenario_events_) {
    enable(event);
  }
}

void Environment::end_scenario() const {
  for (const Event event : scenario_events_) {
    disable(event);
  }
}

Environment& jvmti() {
  static Environment& first = Environment::create();
  return first;
}

}  // namespace cts
