// An event that is asked for during another at the same location comes only if its turn is later.
#include "sites.hpp"

namespace {

/// Tries each ordered pair of the events that meet at a location.
class Meeting {
 public:
  Meeting(const char* method, jlocation location, std::vector<Event> events)
      : method_name_(method), location_(location), events_(std::move(events)) {}

  void set_up(Test& test) {
    require_events(events_);
    listen<MethodEntry, ExceptionCatch, SingleStep, Breakpoint, FieldAccess, Exception,
           MethodExit>();
    test.at("drive", [this](Call& call) { try_each_pair(call.object()); });
  }

 private:
  template <typename... Arguments>
  void listen() {
    (jvmti().handle<Arguments>([this](const Arguments& event) { receive(event); }), ...);
  }

  template <typename Arguments>
  void receive(const Arguments& event) {
    if constexpr (requires { event.location; }) {
      if (event.location != location_) {
        return;
      }
    }
    if (event.method != method_) {
      return;
    }
    if (EventOf<Arguments>::value == first_) {
      ask_for(second_);
    } else {
      reported_.push_back(EventOf<Arguments>::value);
    }
  }

  void try_each_pair(jobject tour) {
    method_ = find_method(method_name_);
    for (const Event first : events_) {
      for (const Event second : events_) {
        if (first != second) {
          try_pair(first, second, tour);
        }
      }
      say(first, std::exchange(reported_, {}));
    }
  }

  void try_pair(Event first, Event second, jobject tour) {
    first_ = first;
    second_ = second;
    ask_for(first);
    run_tour(tour);
    withdraw(first);
    withdraw(second);
  }

  void ask_for(Event event) const {
    if (event == Event::Breakpoint) {
      jvmti().SetBreakpoint(method_, location_);
    } else if (event == Event::FieldAccess) {
      jvmti().SetFieldAccessWatch(find_field("Sites.value"));
    }
    jvmti().enable(event);
  }

  void withdraw(Event event) const {
    jvmti().disable(event);
    if (event == Event::Breakpoint) {
      jvmti().ClearBreakpoint(method_, location_);
    } else if (event == Event::FieldAccess) {
      jvmti().ClearFieldAccessWatch(find_field("Sites.value"));
    }
  }

  const char* method_name_;
  jlocation location_;
  std::vector<Event> events_;
  jmethodID method_ = nullptr;
  Event first_{};
  Event second_{};
  std::vector<Event> reported_;
};

}  // namespace

CTS_TEST(triggered_at_return, "At a return, a callback can ask for the later events only",
         spec("eventorder"), program("Driven")) {
  static Meeting meeting(
      "Sites.leaf", 0,
      {Event::MethodEntry, Event::SingleStep, Event::Breakpoint, Event::MethodExit});
  meeting.set_up(test);
}

CTS_TEST(triggered_at_field, "At a field access, a callback can ask for the later events only",
         spec("eventorder"), program("Driven")) {
  static Meeting meeting(
      "Sites.copy", 0,
      {Event::MethodEntry, Event::SingleStep, Event::Breakpoint, Event::FieldAccess});
  meeting.set_up(test);
}

CTS_TEST(triggered_at_handler, "At a catch clause, a callback can ask for the later events only",
         spec("eventorder"), program("Driven")) {
  static Meeting meeting("Sites.rethrow", 2,
                         {Event::ExceptionCatch, Event::SingleStep, Event::Breakpoint,
                          Event::Exception, Event::MethodExit});
  meeting.set_up(test);
}
