#include "observer/observer.hpp"

#include <cstdio>
#include <mutex>

#include "agent/callbacks.hpp"
#include "agent/java.hpp"
#include "agent/names.hpp"
#include "agent/show.hpp"
#include "agent/trace_writer.hpp"
#include "agent/vm.hpp"

namespace cts {
namespace {

const ProgramFilter* loaded_filter = nullptr;
std::vector<Event> observed_events;

void enable_observed_events(bool those_of_all_code) {
  for (const Event event : observed_events) {
    if (those_of_all_code ==
        (event == Event::SingleStep || event == Event::MethodEntry || event == Event::MethodExit)) {
      observer().enable(event);
    }
  }
}

// The VM's own GetSystemProperty need not know java.version.
void record_jvm_identity() {
  for (const std::string property : {"java.vm.name", "java.version"}) {
    const Value value =
        call_java("java/lang/System.getProperty(Ljava/lang/String;)Ljava/lang/String;",
                  {new_string(property)});
    trace_writer().record(words("jvm", property, text_of(value.bits.l)));
  }
}

}  // namespace

void observe(std::string_view options) {
  loaded_filter = new ProgramFilter(ProgramFilter::from_agent_options(options));
  set_subject({"", "", [](std::string_view name) { return program_filter().has_class(name); },
               [](const MemberName& method) { return program_filter().has_method(method.name); }});
}

jint load_observer(JavaVM* vm, const char* options, const std::function<void()>& start) {
  try {
    set_vm(vm);
    bookkeeping();
    observe(options != nullptr ? options : "");
    start();
    return JNI_OK;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "jvmti-cts: %s\n", failure.what());
    return JNI_ERR;
  }
}

const ProgramFilter& program_filter() { return *loaded_filter; }

const Jvmti& observer() {
  static const Jvmti env(new_jvmti_env(), Jvmti::Coverage::ignored);
  return env;
}

void prepare_to_observe(std::span<const Event> events, const CallbackTable& callbacks) {
  const CapabilitySet potential = observer().GetPotentialCapabilities();
  for (const Event event : events) {
    const CapabilitySet needed = info(event).capabilities;
    const CapabilitySet missing = needed.without(potential);
    if (missing.empty()) {
      observer().AddCapabilities(needed);
      observed_events.push_back(event);
    } else if (!missing.contains(Capability::support_virtual_threads)) {
      throw MissingCapability(words("the JVM cannot send", event, "events: it lacks", missing));
    }
  }
  set_callbacks(observer(), callbacks);
  observer().enable(Event::VMInit);
}

void begin_observing() {
  record_jvm_identity();
  enable_observed_events(false);
  if (!early_classes().empty()) {
    begin_observing_code();
  }
}

void begin_observing_code() {
  static std::once_flag once;
  std::call_once(once, enable_observed_events, true);
}

std::vector<jclass> early_classes() {
  std::vector<jclass> classes = observer().GetLoadedClasses();
  std::erase_if(classes,
                [](jclass klass) { return observer().IsArrayClass(klass) || !is_own(klass); });
  return classes;
}

bool is_prepared(jclass klass) {
  return (observer().GetClassStatus(klass) & JVMTI_CLASS_STATUS_PREPARED) != 0;
}

void watch_fields(jclass klass, Event event) {
  for (jfieldID field : observer().GetClassFields(klass)) {
    if (event == Event::FieldAccess) {
      observer().SetFieldAccessWatch({klass, field});
    } else {
      observer().SetFieldModificationWatch({klass, field});
    }
  }
}

}  // namespace cts
