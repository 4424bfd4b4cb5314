// The agent behind `jvmti-cts verify`: hands each event of the program to the checks.
#include <array>
#include <atomic>

#include "agent/callbacks.hpp"
#include "agent/names.hpp"
#include "agent/trace_writer.hpp"
#include "verifier/life_cycles.hpp"
#include "verifier/thread_check.hpp"

namespace cts {
namespace {

std::atomic<bool> has_vm_died = false;

struct VerifiedThread {
  ThreadCheck check;
  Reference<jthread> thread = weak<jthread>(local(observer().GetCurrentThread()));
  bool is_followed = check.is_chosen() && !was_running_early(thread);
  bool has_run_program = false;
};

template <typename Arguments>
jlocation location_of(const Arguments& event) {
  if constexpr (requires { event.location; }) {
    return event.location;
  }
  return -1;
}

void check_event_thread(VerifiedThread& current, jthread named) {
  if (!same(named, current.thread)) {
    current.check.witness().report(rules::event_thread, words("the event names", named));
  }
}

/// The library's own code also runs on a thread while it attaches and detaches.
bool is_in_bootstrap_class(jmethodID method) {
  return observer().GetClassLoader(observer().GetMethodDeclaringClass(method)) == nullptr;
}

template <typename Arguments>
  requires requires(Arguments event) { event.method; }
void verify(const Arguments& event) {
  if constexpr (requires { event.exception; }) {
    current_state<VerifiedThread>().check.set_exception_uncaught(
        std::is_same_v<Arguments, Exception>);
  }
  if (!is_traced(event.method)) {
    return;
  }
  auto& current = current_state<VerifiedThread>();
  if (!current.is_followed) {
    return;
  }
  current.check.witness().saw(EventOf<Arguments>::value, event.method, location_of(event));
  check_event_thread(current, event.thread);
  if (!current.has_run_program && !is_in_bootstrap_class(event.method)) {
    current.has_run_program = true;
    check_thread_has_started(current.thread, current.check.witness());
  }
  current.check.handle(event);
}

template <typename Arguments>
  requires requires(Arguments event) { event.klass; }
void verify(const Arguments& event) {
  if (!is_own(event.klass) || observer().IsArrayClass(event.klass)) {
    return;
  }
  begin_observing_code();
  auto& current = current_state<VerifiedThread>();
  current.check.witness().saw(EventOf<Arguments>::value, class_name(event.klass));
  check_event_thread(current, event.thread);
  if constexpr (std::is_same_v<Arguments, ClassLoad>) {
    check_class_load(event.klass);
  } else {
    check_class_prepare(event.klass, current.check.witness());
  }
}

void verify_thread_event(Event event, jthread thread) {
  auto& current = current_state<VerifiedThread>();
  current.check.witness().saw(event, "");
  check_event_thread(current, thread);
  if (event == Event::ThreadStart || event == Event::VirtualThreadStart) {
    check_thread_start(current.thread, current.check.witness());
  } else {
    current.check.end();
    check_thread_end(current.thread, current.check.witness());
    forget_current_state<VerifiedThread>();
  }
}

void verify(const ThreadStart& event) { verify_thread_event(Event::ThreadStart, event.thread); }
void verify(const ThreadEnd& event) { verify_thread_event(Event::ThreadEnd, event.thread); }

void verify(const VirtualThreadStart& event) {
  verify_thread_event(Event::VirtualThreadStart, event.thread);
}

void verify(const VirtualThreadEnd& event) {
  verify_thread_event(Event::VirtualThreadEnd, event.thread);
}

void verify(const VMInit& event) {
  adopt_early_objects(event.thread);
  begin_observing();
}

void verify(const VMDeath& /*event*/) {
  has_vm_died = true;
  check_all_thread_ends();
  record_totals();
  trace_writer().record("finished");
}

struct Verifier {
  template <typename Arguments>
  static void receive(jvmtiEnv* /*env*/, std::optional<JNIEnv*> /*jni*/, const Arguments& event) {
    try {
      if (!has_vm_died) {
        verify(event);
      }
    } catch (const std::exception& failure) {
      if (bookkeeping().GetPhase() == JVMTI_PHASE_LIVE) {
        Witness(words("in", EventOf<Arguments>::value))
            .report(rules::usable_arguments, failure.what());
      }
    }
  }
};

template <typename... Arguments>
void verify_events() {
  prepare_to_observe(std::array{EventOf<Arguments>::value...},
                     callbacks_to<Verifier, Arguments...>());
}

void start_verifying() {
  const CapabilitySet needed{Capability::get_bytecodes, Capability::get_constant_pool,
                             Capability::tag_objects};
  if (const auto missing = needed.without(observer().GetPotentialCapabilities());
      !missing.empty()) {
    throw Failure(words("the JVM lacks", missing));
  }
  observer().AddCapabilities(needed);
  verify_events<VMInit, VMDeath, ThreadStart, ThreadEnd, VirtualThreadStart, VirtualThreadEnd,
                ClassLoad, ClassPrepare, MethodEntry, MethodExit, SingleStep, FieldAccess,
                FieldModification, Exception, ExceptionCatch>();
  open_trace(std::make_unique<FileSink>(program_filter().output));
  trace_writer().record("loaded");
}

}  // namespace

extern "C" JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM* vm, char* options, void* /*reserved*/) {
  return load_observer(vm, options, start_verifying);
}

}  // namespace cts
