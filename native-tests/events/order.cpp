#include "sites.hpp"

/// Leaves enabling to the test, and returns all the events that it must enable.
static std::vector<Event> print_tour(Test& test, std::vector<Event> events) {
  events.insert(events.end(), {Event::MethodEntry, Event::FieldAccess, Event::FieldModification,
                               Event::Exception, Event::ExceptionCatch});
  require_events(events);
  for (const Event event : events) {
    jvmti().print(event);
    test.set_up([event] { request_everywhere(event); });
  }
  if (std::ranges::count(events, Event::FramePop) > 0) {
    jvmti().handle<MethodEntry>(
        [](const MethodEntry& event) { jvmti().NotifyFramePop(event.thread, 0); });
  }
  return events;
}

static void trace_tour(Test& test, std::vector<Event> events) {
  for (const Event event : print_tour(test, std::move(events))) {
    test.before([event] { jvmti().enable(event); });
    test.after([event] { jvmti().disable(event); });
  }
  test.cold_and_warm(2000);
}

CTS_TEST(order, "All the events at one location come in the specified order", spec("eventorder"),
         program("Tour"), also_virtual()) {
  trace_tour(test, {Event::SingleStep, Event::Breakpoint, Event::MethodExit, Event::FramePop});
}

CTS_TEST(order_of_steps, "A step has its place among the events at its location",
         spec("eventorder"), spec("SingleStep"), program("Tour")) {
  trace_tour(test, {Event::SingleStep, Event::MethodExit});
}

CTS_TEST(order_of_breakpoints, "A breakpoint has its place among the events at its location",
         spec("eventorder"), spec("Breakpoint"), program("Tour")) {
  trace_tour(test, {Event::Breakpoint, Event::MethodExit});
}

CTS_TEST(order_of_frame_pops, "A frame pop comes last among the events at its location",
         spec("eventorder"), spec("FramePop"), program("Tour")) {
  trace_tour(test, {Event::SingleStep, Event::FramePop});
}

CTS_TEST(inside_callback, "Java code that a callback runs sends its events like any other",
         spec("eventIntro"), spec("eventorder"), program("Driven")) {
  static std::vector<Event> events;
  events = print_tour(test, {Event::SingleStep, Event::Breakpoint, Event::MethodExit});
  static Reference<jobject> tour;
  Environment& outer = Environment::create();
  outer.require(Capability::generate_method_exit_events);
  outer.on<MethodExit>(
      [](const MethodExit& event) {
        if (show(event.method) == "Driven.run()V") {
          run_tour(tour);
        }
      },
      Filter::everything);
  test.at("drive", [](Call& call) {
    tour = global(call.object());
    for (const Event event : events) {
      jvmti().enable(event);
    }
  });
}

CTS_TEST(enabled_on_load, "Events that are enabled in Agent_OnLoad are sent in the live phase only",
         spec("SetEventNotificationMode"), spec("eventIntro"), program("Tour")) {
  const auto check_phase = [](const auto& /*event*/) {
    if (const jvmtiPhase phase = jvmti().GetPhase(); phase == JVMTI_PHASE_START) {
      const Section section("vm");
      say("! an event in the phase", phase);
    }
  };
  jvmti().handle<MethodEntry>(check_phase, Filter::everything);
  jvmti().handle<MethodExit>(check_phase, Filter::everything);
  for (const Event event : print_tour(test, {Event::Breakpoint, Event::MethodExit})) {
    jvmti().enable(event);
  }
}
