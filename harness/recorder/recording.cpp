#include "recorder/recording.hpp"

#include <bitset>

#include "agent/callbacks.hpp"
#include "agent/names.hpp"
#include "agent/trace_writer.hpp"
#include "agent/tracer.hpp"
#include "observer/threads.hpp"
#include "recorder/source_lines.hpp"

namespace cts {
namespace {

/// Keeps a huge string from making a line that no reader takes.
constexpr std::size_t longest_line = 4096;

std::bitset<std::tuple_size_v<CallbackTable>> written_events;

bool is_written(Event event) { return written_events[table_index(event)]; }

/// Object.wait has frames of its own above its caller.
bool is_caller_traced() {
  constexpr jint frames_of_wait = 4;
  for (const Location& frame : observer().GetStackTrace(nullptr, 0, frames_of_wait)) {
    if (!facts_of(frame.method).name.starts_with("java/lang/Object.wait")) {
      return is_traced(frame.method);
    }
  }
  return false;
}

template <typename Arguments>
bool passes_filter(const Arguments& event) {
  constexpr Event kind = EventOf<Arguments>::value;
  if constexpr (kind == Event::FieldAccess || kind == Event::FieldModification) {
    return program_filter().methods.empty() || is_traced(event.method);
  } else if constexpr (kind == Event::Exception) {
    return is_traced(event.method) ||
           (event.catch_method != nullptr && is_traced(event.catch_method));
  } else if constexpr (requires { event.method; }) {
    return is_traced(event.method);
  } else if constexpr (requires { event.object; }) {
    return is_caller_traced();
  } else if constexpr (kind == Event::ThreadStart || kind == Event::ThreadEnd) {
    return current_state<ObservedThread>().is_of_program;
  } else {
    return concerns_test(event);
  }
}

template <typename Arguments>
void write(const Arguments& event) {
  // The filter comes first, because it gets to know a thread at its start.
  if (!passes_filter(event) || !is_written(EventOf<Arguments>::value)) {
    return;
  }
  const auto& thread = current_state<ObservedThread>();
  if (thread.is_chosen) {
    std::string line = show(event);
    if (line.size() > longest_line) {
      line.replace(longest_line, std::string::npos, "...");
    }
    trace_writer().line(thread.section, line);
  }
}

void adopt(jclass klass) {
  record_source_lines(klass);
  for (const Event event : {Event::FieldAccess, Event::FieldModification}) {
    if (is_written(event)) {
      watch_fields(klass, event);
    }
  }
}

template <typename Arguments>
void handle(const Arguments& event) {
  constexpr Event kind = EventOf<Arguments>::value;
  write(event);
  if (kind == Event::ThreadEnd || kind == Event::VirtualThreadEnd) {
    forget_current_state<ObservedThread>();
  }
}

void handle(const ClassPrepare& event) {
  if (concerns_test(event)) {
    begin_observing_code();
    adopt(event.klass);
    write(event);
  }
}

void handle(const VMInit& /*event*/) {
  for (jclass klass : early_classes()) {
    if (is_prepared(klass)) {
      adopt(klass);
    }
  }
  begin_observing();
}

void handle(const VMDeath& /*event*/) {
  trace_writer().record("finished");
  trace_writer().settle();
}

struct Recorder {
  template <typename Arguments>
  static void receive(jvmtiEnv* /*env*/, std::optional<JNIEnv*> /*jni*/, const Arguments& event) {
    guarded_callback([&] { handle(event); });
  }
};

}  // namespace

void start_recording() {
  std::vector<Event> events = program_filter().chosen_events();
  for (const Event event : events) {
    written_events.set(table_index(event));
  }
  request_source_lines();
  events.insert(events.end(), {Event::VMDeath, Event::ClassPrepare, Event::ThreadStart,
                               Event::ThreadEnd, Event::VirtualThreadEnd});
  prepare_to_observe(
      events,
      callbacks_to<Recorder, VMInit, VMDeath, ThreadStart, ThreadEnd, VirtualThreadStart,
                   VirtualThreadEnd, SingleStep, FieldAccess, FieldModification, MethodEntry,
                   MethodExit, ClassLoad, ClassPrepare, Exception, ExceptionCatch,
                   MonitorContendedEnter, MonitorContendedEntered, MonitorWait, MonitorWaited>());
}

}  // namespace cts
