// The potential and the held set. No test here needs any capability to exist, so a line names only
// what went wrong, or holds whatever the VM offers.
#include <span>

#include "testing/cts.hpp"

namespace {

/// Also compares the bits that the catalogue has no name for.
bool identical(const CapabilitySet& left, const CapabilitySet& right) {
  return std::ranges::equal(std::as_bytes(std::span(&left.bits(), 1)),
                            std::as_bytes(std::span(&right.bits(), 1)));
}

std::string difference(const CapabilitySet& actual, const CapabilitySet& wanted) {
  return identical(actual, wanted)
             ? "right"
             : words("lacks", wanted.without(actual), "and has", actual.without(wanted));
}

std::string request_alone(Capability capability) {
  Environment& env = Environment::create();
  const bool is_offered = env.GetPotentialCapabilities().contains(capability);
  const Error error = error_of([&] { env.AddCapabilities(capability); });
  const std::string held =
      difference(env.GetCapabilities(), is_offered ? CapabilitySet(capability) : CapabilitySet());
  env.RelinquishCapabilities(capability);
  const std::string left = difference(env.GetCapabilities(), {});
  env.dispose();
  return words("result",
               error == (is_offered ? Error::NONE : Error::NOT_AVAILABLE)
                   ? "right,"
                   : words(error, is_offered ? "though offered," : "though not offered,"),
               "held set", held + ',', "relinquished set", left);
}

void request_each_alone() {
  const Section section("requests");
  for (const CapabilityInfo& capability : all_capabilities()) {
    if (capability.since <= jdk()) {
      say(show(capability.name) + ':', request_alone(capability.id));
    }
  }
}

/// Writes nothing while the held set is the one wanted.
void check_held(const Environment& env, const CapabilitySet& wanted, const std::string& when) {
  if (!identical(env.GetCapabilities(), wanted)) {
    say(when, "the held set", difference(env.GetCapabilities(), wanted));
  }
}

/// Requests what the environment is offered together with each capability that it is not.
void request_too_much(const Environment& env) {
  const CapabilitySet held = env.GetCapabilities();
  const CapabilitySet offered = env.GetPotentialCapabilities();
  std::vector<Error> errors;
  for (const CapabilityInfo& capability : all_capabilities()) {
    if (capability.since <= jdk() && !offered.contains(capability.id)) {
      const CapabilitySet request = CapabilitySet(offered).add(capability.id);
      errors.push_back(env.call<Function::AddCapabilities>(&request.bits()));
    }
  }
  if (errors.empty()) {
    unsupported("the JVM offers every capability, so no request can fail");
  }
  errors.erase(std::unique(errors.begin(), errors.end()), errors.end());
  say("every request gives", errors);
  say("held set", difference(env.GetCapabilities(), held));
  say("potential set", difference(env.GetPotentialCapabilities(), offered));
}

CapabilitySet take_all(const Environment& env) {
  const CapabilitySet offered = env.GetPotentialCapabilities();
  env.AddCapabilities(offered);
  return offered;
}

}  // namespace

CTS_TEST(each_alone_on_load, "In the OnLoad phase a capability is granted alone, if it is offered",
         spec("AddCapabilities"), spec("GetCapabilities"), spec("GetPotentialCapabilities"),
         program("Doubling"), expected("each_alone")) {
  request_each_alone();
}

CTS_TEST(each_alone_live, "In the live phase a capability is granted alone, if it is offered",
         spec("AddCapabilities"), spec("GetCapabilities"), spec("GetPotentialCapabilities"),
         program("Doubling"), expected("each_alone")) {
  test.set_up(request_each_alone);
}

CTS_TEST(net_result, "The held set is what was added and not since relinquished",
         spec("GetCapabilities"), spec("AddCapabilities"), spec("RelinquishCapabilities"),
         program("Doubling")) {
  const CapabilitySet offered = jvmti().GetPotentialCapabilities();
  CapabilitySet wanted;
  say("at first:", difference(jvmti().GetCapabilities(), wanted));
  for (const Capability capability : offered.members()) {
    jvmti().AddCapabilities(capability);
    jvmti().AddCapabilities(capability);
    check_held(jvmti(), wanted.add(capability), words("after adding", capability));
  }
  jvmti().AddCapabilities({});
  jvmti().RelinquishCapabilities({});
  say("after empty requests:", difference(jvmti().GetCapabilities(), wanted));
  for (const Capability capability : offered.members()) {
    jvmti().RelinquishCapabilities(capability);
    check_held(jvmti(), wanted.remove(capability), words("after relinquishing", capability));
  }
  for (const CapabilityInfo& capability : all_capabilities()) {
    if (capability.since <= jdk()) {
      jvmti().RelinquishCapabilities(capability.id);
    }
  }
  say("after relinquishing what is not held:", difference(jvmti().GetCapabilities(), {}));
  say("on offer again:", difference(jvmti().GetPotentialCapabilities(), offered));
}

CTS_TEST(held_in_every_phase,
         "What is held stays held, and on offer to its holder, in later phases",
         spec("GetCapabilities"), spec("GetPotentialCapabilities"), program("Doubling")) {
  static const CapabilitySet held = take_all(jvmti());
  const auto compare = [] {
    const Section section("vm");
    say(jvmti().GetPhase(), "held set", difference(jvmti().GetCapabilities(), held));
  };
  compare();
  say("held but not on offer:", held.without(jvmti().GetPotentialCapabilities()));
  jvmti().handle<VMStart>([compare](const VMStart&) { compare(); });
  jvmti().enable(Event::VMStart);
  test.set_up(compare);
  test.set_up(
      [] { say("held but not on offer:", held.without(jvmti().GetPotentialCapabilities())); });
  test.at_unload(compare);
}

CTS_TEST(potential_by_phase, "The first environment of the OnLoad phase is offered all that exists",
         spec("GetPotentialCapabilities"), spec("onload"), spec("GetCurrentThreadCpuTime"),
         program("Doubling")) {
  static const CapabilitySet complete = jvmti().GetPotentialCapabilities();
  say("a second environment's offer:",
      difference(Environment::create().GetPotentialCapabilities(), complete));
  say("times any thread but not the current one:",
      complete.contains(Capability::get_thread_cpu_time) &&
          !complete.contains(Capability::get_current_thread_cpu_time));
  test.set_up([] {
    const CapabilitySet live = jvmti().GetPotentialCapabilities();
    say("offered only when live:", live.without(complete));
    say("a new environment's offer:",
        difference(Environment::create().GetPotentialCapabilities(), live));
    say("held by asking:", jvmti().GetCapabilities());
  });
}

CTS_TEST(all_or_nothing_live, "A request with a capability that is not offered changes nothing",
         spec("AddCapabilities"), spec("functionReturn"), program("Doubling")) {
  test.set_up([] {
    const CapabilitySet offered = Environment::create().GetPotentialCapabilities();
    request_too_much(jvmti());
    say("another environment's offer",
        difference(Environment::create().GetPotentialCapabilities(), offered));
  });
}

CTS_TEST(all_or_nothing_on_load, "A request with a capability that is taken changes nothing",
         spec("AddCapabilities"), spec("functionReturn"), program("Doubling")) {
  const CapabilitySet taken = take_all(jvmti());
  const Environment& second = Environment::create();
  const std::vector<Capability> shared = second.GetPotentialCapabilities().members();
  if (!shared.empty()) {
    second.AddCapabilities(shared.front());
  }
  request_too_much(second);
  say("the holder's set", difference(jvmti().GetCapabilities(), taken));
}

CTS_TEST(per_environment, "One environment's requests leave the set of another as it is",
         spec("capability"), spec("environments"), program("Doubling")) {
  const CapabilitySet first_set = take_all(jvmti());
  const Environment& second = Environment::create();
  const Environment& third = Environment::create();
  const CapabilitySet offered_to_others = third.GetPotentialCapabilities();
  say("a new environment's set:", difference(second.GetCapabilities(), {}));
  const CapabilitySet second_set = take_all(second);
  say("the second's set:", difference(second.GetCapabilities(), second_set));
  second.RelinquishCapabilities(first_set);
  say("the first's set, after the second gave up all:",
      difference(jvmti().GetCapabilities(), first_set));
  say("the offer to a third:", difference(third.GetPotentialCapabilities(), offered_to_others));
}

CTS_TEST(released_to_others, "What is relinquished, or disposed of, can be added by another",
         spec("RelinquishCapabilities"), spec("DisposeEnvironment"), program("Doubling")) {
  const CapabilitySet complete = take_all(jvmti());
  Environment& second = Environment::create();
  jvmti().RelinquishCapabilities(complete);
  say("after relinquishing:", difference(take_all(second), complete));
  second.dispose();
  say("after disposal:", difference(take_all(Environment::create()), complete));
}
