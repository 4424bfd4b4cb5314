// The agent behind `jvmti-cts record`: writes the chosen events of any program as a trace.
#include <bitset>
#include <filesystem>

#include "agent/callbacks.hpp"
#include "agent/names.hpp"
#include "agent/tracer.hpp"
#include "observer/threads.hpp"
#include "recorder/mapped_sink.hpp"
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
    return belongs_to_program(event.thread);
  } else {
    return concerns_test(event);
  }
}

template <typename Arguments>
void write(const Arguments& event) {
  if (!is_written(EventOf<Arguments>::value) || !passes_filter(event)) {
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

std::unique_ptr<TraceSink> open_sink(const std::string& path) {
  namespace fs = std::filesystem;
  if (path.empty() || (fs::exists(path) && !fs::is_regular_file(path))) {
    return std::make_unique<FileSink>(path);
  }
  return std::make_unique<MappedSink>(path);
}

void start_recording() {
  std::vector<Event> events = program_filter().chosen_events();
  for (const Event event : events) {
    written_events.set(table_index(event));
  }
  open_trace(open_sink(program_filter().output));
  trace_writer().record("loaded");
  request_source_lines();
  events.insert(events.end(),
                {Event::VMDeath, Event::ClassPrepare, Event::ThreadEnd, Event::VirtualThreadEnd});
  prepare_to_observe(
      events,
      callbacks_to<Recorder, VMInit, VMDeath, ThreadStart, ThreadEnd, VirtualThreadStart,
                   VirtualThreadEnd, SingleStep, FieldAccess, FieldModification, MethodEntry,
                   MethodExit, ClassLoad, ClassPrepare, Exception, ExceptionCatch,
                   MonitorContendedEnter, MonitorContendedEntered, MonitorWait, MonitorWaited>());
}

}  // namespace

extern "C" JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM* vm, char* options, void* /*reserved*/) {
  return load_observer(vm, options, start_recording);
}

}  // namespace cts
