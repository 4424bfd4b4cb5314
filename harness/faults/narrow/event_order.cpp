// Faults in the order of events that the specification puts in order.
#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

thread_local std::function<void()> held_back;

void hold_back(Call& call) {
  for (const Parameter& parameter : call.subject().parameters()) {
    if (parameter.type == "jthread" || parameter.type == "jclass" || parameter.type == "jobject") {
      auto& reference = call.in<jobject>(parameter.name);
      reference = current_jni()->NewGlobalRef(reference);
    }
  }
  held_back = call.for_later();
  drop(call);
}

void send_what_is_held_back(Call& /*call*/) {
  if (const auto send = std::exchange(held_back, nullptr)) {
    send();
  }
}

/// Where `second` comes straight after `first` on a thread, they change places.
void swap_events(Event first, Event second) {
  Variant& swapped = fault(first, "sent-after-" + std::string(info(second).name));
  for (const EventInfo& event : all_events()) {
    if (event.id != second) {
      swapped.also(event.id, always, send_what_is_held_back);
    }
  }
  const auto second_is_enabled = [second](Call& call) -> bool {
    return call.environment().enabled[table_index(second)];
  };
  swapped.also(first, second_is_enabled, hold_back)
      .also(second, always,
            [](Call& call) {
              call.proceed();
              send_what_is_held_back(call);
            })
      .also(Function::SetEventNotificationMode, always, send_what_is_held_back);
  for (const Capability capability : info(second).capabilities) {
    swapped.needs(capability);
  }
}

CTS_VARIANTS(event_order_faults) {
  using enum Event;
  for (const Event later : {FieldAccess, FieldModification, Exception, MethodExit}) {
    swap_events(SingleStep, later);
    swap_events(Breakpoint, later);
  }
  for (const Event earlier : {MethodEntry, ExceptionCatch}) {
    swap_events(earlier, SingleStep);
    swap_events(earlier, Breakpoint);
  }
  swap_events(SingleStep, Breakpoint);
  swap_events(SingleStep, FramePop);
  swap_events(Exception, ExceptionCatch);
  swap_events(Exception, MethodExit);
  swap_events(ThreadStart, MethodEntry);
  swap_events(ClassLoad, ClassPrepare);
  swap_events(MonitorContendedEnter, MonitorContendedEntered);
  swap_events(MonitorWait, MonitorWaited);
  swap_events(GarbageCollectionStart, GarbageCollectionFinish);
}

}  // namespace
}  // namespace cts::faults
