#include <deque>

#include "unwinding.hpp"

/// Has AtEvents call its method once for each of the events, and unwinds at the first of that kind.
template <typename... Events>
static void unwind_at(Test& test, Unwinding unwinding, const CapabilitySet& capabilities) {
  static std::deque<Event> remaining{EventOf<Events>::value...};
  static std::optional<Event> due;
  test.require(capabilities);
  test.require({unwinding.capability, Capability::generate_method_entry_events,
                Capability::generate_method_exit_events});
  test.trace(Event::MethodEntry);
  test.trace(Event::MethodExit);
  test.at("again", [](Call& call) {
    call.answer(!remaining.empty());
    if (!remaining.empty()) {
      due = remaining.front();
      remaining.pop_front();
    }
  });
  const auto unwind = [unwinding, vantage = Vantage::suspended_thread(test)]<typename Arguments>(
                          const Arguments& /*event*/) {
    if (due == EventOf<Arguments>::value) {
      say("unwinding at", std::exchange(due, std::nullopt));
      vantage.visit([&](jthread thread) { unwinding.attempt(thread, 40); });
    }
  };
  (test.on<Events>(unwind), ...);
}

static void unwind_at_entry_and_fields(Test& test, Unwinding unwinding) {
  unwind_at<MethodEntry, FieldAccess, FieldModification>(
      test, unwinding,
      {Capability::generate_field_access_events, Capability::generate_field_modification_events});
  test.set_up([] {
    jvmti().SetFieldAccessWatch(find_field("AtEvents.read"));
    jvmti().SetFieldModificationWatch(find_field("AtEvents.written"));
  });
}

CTS_TEST(pop_at_entry_and_fields, "A frame can be popped at MethodEntry and at the field events",
         spec("PopFrame"), program("AtEvents")) {
  unwind_at_entry_and_fields(test, popping);
}

CTS_TEST(return_at_entry_and_fields,
         "A return can be forced at MethodEntry and at the field events", spec("ForceEarlyReturn"),
         program("AtEvents")) {
  unwind_at_entry_and_fields(test, returning);
}

CTS_TEST(pop_at_exceptions, "Popping a frame at Exception or ExceptionCatch drops the exception",
         spec("PopFrame"), program("AtEvents")) {
  unwind_at<Exception, ExceptionCatch>(test, popping, Capability::generate_exception_events);
}

CTS_TEST(return_at_exceptions,
         "A return that is forced at Exception or ExceptionCatch is a normal one",
         spec("ForceEarlyReturn"), program("AtEvents")) {
  unwind_at<Exception, ExceptionCatch>(test, returning, Capability::generate_exception_events);
}

CTS_TEST(pop_at_exit, "A frame that is popped at its MethodExit is called again", spec("PopFrame"),
         program("AtEvents")) {
  unwind_at<MethodExit>(test, popping, {});
}
