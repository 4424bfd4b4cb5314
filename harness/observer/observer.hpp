// What the agents that observe an arbitrary program share.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "agent/jvmti.hpp"
#include "filter/program_filter.hpp"

namespace cts {

class MissingCapability : public Failure {
 public:
  using Failure::Failure;
};

/// Makes what the filter in these agent options lets through the subject.
void observe(std::string_view options);
/// The body of Agent_OnLoad: observes, then runs `start`. An exception is printed and stops the VM.
jint load_observer(JavaVM* vm, const char* options, const std::function<void()>& start);

const ProgramFilter& program_filter();
const Jvmti& observer();

/// Adds the capabilities that the events need, and enables VMInit. The events of virtual threads
/// are left out where the VM has none; any other that is missing throws MissingCapability.
void prepare_to_observe(std::span<const Event> events, const CallbackTable& callbacks);
/// Enables those events. To be called from VMInit, since tracing starts with the live phase.
void begin_observing();
/// To be called for each class of the subject. Steps, entries and exits slow all code, so they wait
/// for the first; `java App.java` compiles its program at full speed.
void begin_observing_code();

/// The subject's classes that were loaded before the live phase, when no event could name them.
std::vector<jclass> early_classes();
bool is_prepared(jclass klass);

/// Watches each field that the class declares, for FieldAccess or FieldModification.
void watch_fields(jclass klass, Event event);

}  // namespace cts
