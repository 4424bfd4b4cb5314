// Setting watches, and letting the Java half set them.
#pragma once

#include "testing/cts.hpp"
#include "testing/members.hpp"

inline const CapabilitySet both_watch_capabilities{Capability::generate_field_access_events,
                                                   Capability::generate_field_modification_events};

/// Sets each kind of watch for which the environment has the capability.
inline void watch(Field field, const Environment& env = jvmti()) {
  const CapabilitySet held = Jvmti(env.raw(), Jvmti::Coverage::ignored).GetCapabilities();
  if (held.contains(Capability::generate_field_access_events)) {
    env.SetFieldAccessWatch(field);
  }
  if (held.contains(Capability::generate_field_modification_events)) {
    env.SetFieldModificationWatch(field);
  }
}

inline void watch_fields_of(jclass klass) {
  for (const Field field : fields_of(klass)) {
    watch(field);
  }
}

/// Watches every field of the classes before the scenario runs.
inline void watch_classes(Test& test, const std::vector<std::string>& class_names) {
  test.set_up([class_names] {
    for (const std::string& name : class_names) {
      watch_fields_of(find_class(name));
    }
  });
}

inline void trace_both_events(Test& test) {
  test.require(both_watch_capabilities);
  test.trace(Event::FieldAccess);
  test.trace(Event::FieldModification);
}

inline void print_both_events(Test& test) {
  test.require(both_watch_capabilities);
  jvmti().print(Event::FieldAccess);
  jvmti().print(Event::FieldModification);
}

/// Runs the handler, a generic lambda, for the events of both kinds.
template <typename Handler>
void on_both_events(Test& test, Handler handler) {
  test.on<FieldAccess>(handler);
  test.on<FieldModification>(handler);
}

/// Adds hand-overs named after the four functions. Each takes "Class.field" and writes the result.
inline void offer_watch_functions(Test& test) {
  const auto offer = [&test](Function name, void (Jvmti::*function)(Field) const) {
    test.at(show(name), [name, function](Call& call) {
      say(name, call.text(), error_of([&] { (jvmti().*function)(find_field(call.text())); }));
    });
  };
  offer(Function::SetFieldAccessWatch, &Jvmti::SetFieldAccessWatch);
  offer(Function::ClearFieldAccessWatch, &Jvmti::ClearFieldAccessWatch);
  offer(Function::SetFieldModificationWatch, &Jvmti::SetFieldModificationWatch);
  offer(Function::ClearFieldModificationWatch, &Jvmti::ClearFieldModificationWatch);
}

/// Adds "enable FieldAccess", "disable FieldModification" and so on. Each takes a thread, or none
/// for all threads.
inline void offer_event_modes(Test& test) {
  const auto thread_of = [](const Call& call) {
    return call.objects().empty() ? nullptr : call.object();
  };
  for (const Event event : {Event::FieldAccess, Event::FieldModification}) {
    test.at(words("enable", event), [=](Call& call) { jvmti().enable(event, thread_of(call)); });
    test.at(words("disable", event), [=](Call& call) { jvmti().disable(event, thread_of(call)); });
  }
}
