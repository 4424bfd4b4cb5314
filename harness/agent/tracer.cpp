#include "agent/tracer.hpp"

#include "agent/java.hpp"
#include "agent/jvmti.hpp"
#include "agent/names.hpp"
#include "agent/show.hpp"
#include "agent/vm.hpp"

namespace cts {
namespace {

bool is_live() { return bookkeeping().GetPhase() == JVMTI_PHASE_LIVE; }

bool is_own_thread(jthread thread) { return is_live() && own_thread_name(thread).has_value(); }

bool is_named(jobject object) { return given_name(object).has_value(); }

std::string how_popped(jboolean by_exception) {
  return by_exception == JNI_FALSE ? "" : by_exception == JNI_TRUE ? "threw" : show(by_exception);
}

template <typename FieldEvent>
std::string touched_field(const FieldEvent& event) {
  return words(Field{event.field_klass, event.field},
               event.object != nullptr ? words("of", event.object) : "");
}

}  // namespace

std::string site(Location location) {
  if (!is_own(location.method)) {
    return "<library>";
  }
  const bool has_index = is_traced(location.method) && !facts_of(location.method).is_native;
  return has_index ? show(location) : show(location.method);
}

std::vector<std::string> own_sites(const std::vector<Location>& frames) {
  std::vector<std::string> sites;
  for (const Location& frame : frames) {
    if (is_own(frame.method)) {
      sites.push_back(site(frame));
    }
  }
  return sites;
}

bool concerns_test(const SingleStep& event) { return is_traced(event.method); }
bool concerns_test(const MethodEntry& event) { return is_traced(event.method); }
bool concerns_test(const MethodExit& event) { return is_traced(event.method); }
bool concerns_test(const NativeMethodBind& event) { return is_live() && is_own(event.method); }
bool concerns_test(const Exception& event) { return is_own(event.method); }
bool concerns_test(const ExceptionCatch& event) { return is_own(event.method); }
bool concerns_test(const ThreadStart& event) { return is_own_thread(event.thread); }
bool concerns_test(const ThreadEnd& event) { return is_own_thread(event.thread); }
bool concerns_test(const VirtualThreadStart& event) { return is_own_thread(event.thread); }
bool concerns_test(const VirtualThreadEnd& event) { return is_own_thread(event.thread); }
bool concerns_test(const ClassLoad& event) { return is_live() && is_own(event.klass); }
bool concerns_test(const ClassPrepare& event) { return is_live() && is_own(event.klass); }
bool concerns_test(const CompiledMethodLoad& event) { return is_live() && is_own(event.method); }
bool concerns_test(const MonitorContendedEnter& event) { return is_named(event.object); }
bool concerns_test(const MonitorContendedEntered& event) { return is_named(event.object); }
bool concerns_test(const MonitorWait& event) { return is_named(event.object); }
bool concerns_test(const MonitorWaited& event) { return is_named(event.object); }
bool concerns_test(const VMObjectAlloc& event) { return is_own(event.object_klass); }
bool concerns_test(const SampledObjectAlloc& event) { return is_own(event.object_klass); }

bool concerns_test(const ClassFileLoadHook& event) {
  return event.name != nullptr && subject().has_class(event.name);
}

std::string show(const SingleStep& event) {
  return words("step", Location{event.method, event.location});
}

std::string show(const Breakpoint& event) {
  return words("breakpoint", Location{event.method, event.location});
}

std::string show(const FieldAccess& event) {
  return words("access", touched_field(event), "in", site({event.method, event.location}));
}

std::string show(const FieldModification& event) {
  const Value value(event.signature_type, event.new_value);
  return words("modify", touched_field(event), "=", value.type, value, "in",
               site({event.method, event.location}));
}

std::string show(const FramePop& event) {
  return words("pop", event.method, how_popped(event.was_popped_by_exception));
}

std::string show(const MethodEntry& event) { return words("entry", event.method); }

std::string show(const MethodExit& event) {
  const Value value(return_type(event.method), event.return_value);
  if (event.was_popped_by_exception == JNI_FALSE && value.type != 'V') {
    return words("exit", event.method, "=", value);
  }
  return words("exit", event.method, how_popped(event.was_popped_by_exception));
}

std::string show(const NativeMethodBind& event) { return words("bind", event.method); }

std::string show(const Exception& event) {
  return words(
      "throw", event.exception, "in", site({event.method, event.location}),
      event.catch_method != nullptr
          ? words("to", site({event.catch_method, event.catch_location}))
          : words("uncaught", event.catch_location != 0 ? show(event.catch_location) : ""));
}

std::string show(const ExceptionCatch& event) {
  return words("catch", event.exception, "in", site({event.method, event.location}));
}

std::string show(const ThreadStart& event) { return words("start", event.thread); }
std::string show(const ThreadEnd& event) { return words("end", event.thread); }
std::string show(const VirtualThreadStart& event) { return words("start virtual", event.thread); }
std::string show(const VirtualThreadEnd& event) { return words("end virtual", event.thread); }
std::string show(const ClassLoad& event) { return words("load", class_name(event.klass)); }
std::string show(const ClassPrepare& event) { return words("prepare", class_name(event.klass)); }

std::string show(const ClassFileLoadHook& event) {
  return words("hook", unqualified(show(event.name)),
               event.class_being_redefined != nullptr
                   ? words("redefining", event.class_being_redefined)
                   : "");
}

std::string show(const VMStart& /*event*/) { return "vm start"; }
std::string show(const VMInit& /*event*/) { return "vm init"; }
std::string show(const VMDeath& /*event*/) { return "vm death"; }
std::string show(const CompiledMethodLoad& event) { return words("compiled", event.method); }
std::string show(const CompiledMethodUnload& /*event*/) { return "compiled method unloaded"; }
std::string show(const DynamicCodeGenerated& event) { return words("generated", event.name); }
std::string show(const DataDumpRequest& /*event*/) { return "data dump request"; }
std::string show(const MonitorContendedEnter& event) { return words("contend", event.object); }
std::string show(const MonitorContendedEntered& event) { return words("entered", event.object); }

std::string show(const MonitorWait& event) {
  return words("wait", event.object, "timeout", event.timeout);
}

std::string show(const MonitorWaited& event) {
  return words("waited", event.object, "timed out", event.timed_out);
}

std::string show(const ResourceExhausted& event) {
  return words("exhausted", hex(static_cast<std::uint32_t>(event.flags)));
}

std::string show(const VMObjectAlloc& event) { return words("vm allocated", event.object); }
std::string show(const SampledObjectAlloc& event) { return words("sampled", event.object); }
std::string show(const ObjectFree& event) { return words("free tag", event.tag); }
std::string show(const GarbageCollectionStart& /*event*/) { return "collection start"; }
std::string show(const GarbageCollectionFinish& /*event*/) { return "collection finish"; }

}  // namespace cts
