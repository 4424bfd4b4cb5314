// The faults that every event and heap callback can have, but for wrong arguments.
#include <algorithm>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

/// Of the environments that have a callback for the event, each gets the previous one's.
void send_to_next_environment(Call& call) {
  std::vector<Environment*> listeners = environments();
  std::erase_if(listeners, [&](const Environment* each) {
    return each->callbacks[table_index(call.subject().event())] == nullptr;
  });
  const auto own = std::ranges::find(listeners, &call.environment());
  if (own != listeners.end()) {
    call.answer(call.repeat_for(own + 1 != listeners.end() ? *own[1] : *listeners.front()));
  }
}

CTS_VARIANTS(event_faults) {
  for (const EventInfo& event : all_events()) {
    fault(event.id, "dropped", always, drop);
    fault(event.id, "sent-twice", always, twice);
    fault(event.id, "sent-to-wrong-environment", always, send_to_next_environment);
    control_fault(event.id, "ignores-disabling", sets_mode(event.id, JVMTI_DISABLE), drop);
    const bool is_sent_on_a_java_thread =
        !event.parameters.empty() && event.parameters[0].name == "jni_env";
    if (event.control == EventControl::per_thread && is_sent_on_a_java_thread) {
      control_fault(event.id, "ignores-thread-filter",
                    is<jint>("event_type", static_cast<jint>(event.id)),
                    pass<jthread>("event_thread", nullptr));
    }
  }
}

CTS_VARIANTS(heap_callback_faults) {
  for (const Subject& callback : heap_callbacks()) {
    fault(callback, "dropped", always, drop);
    fault(callback, "made-twice", always, twice);
    fault(callback, "result-ignored", always, [](Call& call) {
      call.proceed();
      drop(call);
    });
    fault(callback, "new-tag-lost", always, [](Call& call) {
      const jlong before = call.out<jlong>("tag_ptr");
      call.proceed();
      call.out<jlong>("tag_ptr") = before;
    });
  }
}

}  // namespace
}  // namespace cts::faults
