// Faults in which threads and environments get an event, and for how long.
#include <algorithm>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

void send_to_idle_environments(Call& call) {
  call.proceed();
  for (const Environment* other : environments()) {
    if (other != &call.environment() && !other->enabled[table_index(call.subject().event())]) {
      call.repeat_for(*other);
    }
  }
}

void send_newest_first(Call& call) {
  std::vector<Environment*> listeners = environments();
  std::erase_if(listeners, [&](const Environment* each) {
    return !each->enabled[table_index(call.subject().event())];
  });
  const auto own = std::ranges::find(listeners, &call.environment());
  if (own != listeners.end()) {
    call.answer(call.repeat_for(**(listeners.rbegin() + (own - listeners.begin()))));
  }
}

void do_for_all_environments(Call& call) {
  call.proceed();
  for (const Environment* other : environments()) {
    call.repeat_for(*other);
  }
}

void also_do_globally(Call& call) {
  call.proceed();
  call.in<jthread>("event_thread") = nullptr;
  call.repeat();
}

void define_thread_control(Event event) {
  const Condition for_a_thread = unless(is_null("event_thread"));
  control_fault(event, "cannot-be-enabled-for-a-thread",
                both(sets_mode(event, JVMTI_ENABLE), for_a_thread), drop);
  control_fault(event, "cannot-be-disabled-for-a-thread",
                both(sets_mode(event, JVMTI_DISABLE), for_a_thread), drop);
  control_fault(event, "disabling-for-a-thread-disables-all",
                both(sets_mode(event, JVMTI_DISABLE), for_a_thread), also_do_globally);
  control_fault(
      event, "enabled-for-caller-instead", both(sets_mode(event, JVMTI_ENABLE), for_a_thread),
      [](Call& call) { real().GetCurrentThread(call.env(), &call.in<jthread>("event_thread")); });
}

CTS_VARIANTS(delivery_faults) {
  using enum Event;
  for (const Event event :
       {ThreadStart, ThreadEnd, SingleStep, FieldAccess, FieldModification, MethodEntry, MethodExit,
        ClassPrepare, Breakpoint, Exception, ExceptionCatch}) {
    fault(event, "lost-in-second-environment", in_second_environment, drop);
    fault(event, "leaks-to-other-environments", always, send_to_idle_environments);
    fault(event, "newest-environment-first", always, send_newest_first);
    control_fault(event, "disabling-reaches-other-environments", sets_mode(event, JVMTI_DISABLE),
                  do_for_all_environments);
    control_fault(event, "cannot-be-enabled-again", both(sets_mode(event, JVMTI_ENABLE), after(1)),
                  drop);
    if (info(event).control == EventControl::per_thread) {
      define_thread_control(event);
    }
  }
  for (const Event event : {VMInit, VMDeath, ClassLoad, ClassFileLoadHook}) {
    fault(event, "lost-in-second-environment", in_second_environment, drop);
    fault(event, "newest-environment-first", always, send_newest_first);
  }
  for (const Event event : {SingleStep, FieldAccess, FieldModification, MethodEntry, MethodExit,
                            Breakpoint, Exception, ExceptionCatch, FramePop}) {
    fault(event, "stops-after-5000", after(5000), drop);
    fault_for(event, "lost-in", {"threads-but-main", "daemon-threads", "virtual-threads"}, drop);
  }
  for (const Event event : {SingleStep, Breakpoint, Exception, ExceptionCatch}) {
    fault(event, "location-drifts-after-65536", after(65'536), spoil("location"));
  }
  fault(MethodExit, "value-drifts-after-65536", after(65'536),
        give("return_value", jvalue{.j = 0}));
  for (const Event event : {SingleStep, FieldAccess, FieldModification, MethodEntry, MethodExit,
                            ClassPrepare, Breakpoint, Exception, ExceptionCatch}) {
    fault_for(event, "lost-in", {"attached-threads", "callbacks"}, drop);
  }
  for (const Function function :
       {Function::SetBreakpoint, Function::ClearBreakpoint, Function::SetFieldAccessWatch,
        Function::ClearFieldAccessWatch, Function::SetFieldModificationWatch,
        Function::ClearFieldModificationWatch, Function::SetTag, Function::NotifyFramePop,
        Function::SetThreadLocalStorage, Function::SetEnvironmentLocalStorage,
        Function::AddCapabilities, Function::RelinquishCapabilities}) {
    fault(function, "shared-by-environments", always, do_for_all_environments);
  }
}

CTS_VARIANTS(event_management_faults) {
  using enum Function;
  fault(SetEventCallbacks, "null-keeps-callbacks", is_null("callbacks"), drop);
  fault(SetEventCallbacks, "ignores-size",
        both(unless(is_null("callbacks")), exceeds<jint>("size_of_callbacks", 0)),
        pass<jint>("size_of_callbacks", sizeof(jvmtiEventCallbacks)));
  fault(SetEventCallbacks, "keeps-first-callback", unless(is_null("callbacks")), [](Call& call) {
    const std::size_t slot = table_index(Event::MethodEntry);
    void* before = call.environment().callbacks[slot];
    if (call.succeeds() && before != nullptr) {
      call.environment().callbacks[slot] = before;
    }
  });
  fault(SetEventNotificationMode, "ignored-in-callbacks",
        both(inside_callback, is<jint>("mode", JVMTI_DISABLE)), drop);
  fault(SetEventNotificationMode, "global-disabling-reaches-threads",
        both(is<jint>("mode", JVMTI_DISABLE), is_null("event_thread")), [](Call& call) {
          call.proceed();
          call.in<jthread>("event_thread") = thread_of(call);
          call.repeat();
        });
  for (const EventInfo& event : all_events()) {
    if (event.control == EventControl::global) {
      fault(SetEventNotificationMode, "accepts-a-thread-for-" + std::string(event.name),
            both(is<jint>("event_type", static_cast<jint>(event.id)),
                 fails_with(Error::ILLEGAL_ARGUMENT)),
            drop)
          .on_result(Error::ILLEGAL_ARGUMENT)
          .since(event.since);
    }
    if (!event.capabilities.empty()) {
      fault(SetEventNotificationMode, "needs-no-capability-for-" + std::string(event.name),
            both(is<jint>("event_type", static_cast<jint>(event.id)),
                 fails_with(Error::MUST_POSSESS_CAPABILITY)),
            drop)
          .on_result(Error::MUST_POSSESS_CAPABILITY)
          .since(event.since);
    }
  }
}

}  // namespace
}  // namespace cts::faults
