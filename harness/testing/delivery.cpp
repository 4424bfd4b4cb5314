#include "testing/delivery.hpp"

#include <atomic>
#include <map>
#include <mutex>
#include <utility>

#include "agent/names.hpp"
#include "agent/say.hpp"
#include "agent/tracer.hpp"
#include "testing/native_threads.hpp"
#include "testing/registry.hpp"
#include "testing/test.hpp"

namespace cts {
namespace {

/// For each thread, the labels of the environments that got the event, in order.
class Receipts {
 public:
  void add(const std::string& label) {
    const std::string thread = own_thread_name(nullptr).value_or("of the VM");
    const std::lock_guard lock(mutex_);
    labels_[thread] += label;
  }

  std::map<std::string, std::string> take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(labels_, {});
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::string> labels_;
};

Receipts& receipts() {
  static auto& state = *new Receipts();
  return state;
}

/// A source provokes the event in one way, so its arguments must not drift as the events mount up.
template <typename Arguments>
void check_like_first(const Arguments& event) {
  if constexpr (requires { event.method; }) {
    const std::string line = show(event);
    static const auto& first = *new std::string(line);
    static std::atomic_flag has_differed;
    if (line != first && !has_differed.test_and_set()) {
      say("!", line, "is not like the first event:", first);
    }
  }
}

template <typename Arguments>
void record_receipts(Environment& env, Event subject) {
  env.handle<Arguments>([&env, subject](const Arguments& event) {
    if (EventOf<Arguments>::value == subject) {
      receipts().add(env.label());
      check_like_first(event);
    } else {
      say("! not enabled:", event);
    }
  });
}

/// It has callbacks for the related events too, and those must stay silent.
Environment& new_listener(std::string label, Event subject) {
  Environment& env = Environment::create(std::move(label));
  record_receipts<SingleStep>(env, subject);
  record_receipts<Breakpoint>(env, subject);
  record_receipts<FieldAccess>(env, subject);
  record_receipts<FieldModification>(env, subject);
  record_receipts<FramePop>(env, subject);
  record_receipts<MethodEntry>(env, subject);
  record_receipts<MethodExit>(env, subject);
  record_receipts<Exception>(env, subject);
  record_receipts<ExceptionCatch>(env, subject);
  record_receipts<ClassLoad>(env, subject);
  record_receipts<ClassPrepare>(env, subject);
  record_receipts<MonitorContendedEnter>(env, subject);
  record_receipts<MonitorContendedEntered>(env, subject);
  record_receipts<MonitorWait>(env, subject);
  record_receipts<MonitorWaited>(env, subject);
  return env;
}

Environment& new_capable_listener(std::string label, const DeliveredEvent& subject) {
  Environment& env = new_listener(std::move(label), subject.event);
  env.require(subject.capability);
  return env;
}

Value call_source(jobject source, std::string_view method,
                  std::initializer_list<Value> arguments = {}) {
  return call_java(find_method(local(find_class("cts/EventSource")), method), source, arguments);
}

void provoke_on_attached_thread(jobject source) {
  const auto shared = global(source);
  jmethodID provoke = find_method("cts/EventSource.provokeHere");
  run_on_native_thread([&] {
    const Attachment attachment("attached");
    call_java(provoke, shared);
  });
}

void say_who_gets_it(jobject source, std::string_view state) {
  call_source(source, "provokeOnEachThread");
  provoke_on_attached_thread(source);
  std::vector<std::string> receivers;
  for (const auto& [thread, labels] : receipts().take()) {
    receivers.push_back(words(thread, labels));
  }
  say(state, receivers);
}

void test_enabling(Test& test, const DeliveredEvent& subject) {
  const Environment& env = new_capable_listener("A", subject);
  new_listener("X", subject.event);
  test.at("drive", [&env, subject](Call& call) {
    jthread chosen = call_source(call.object(), "startResidents").bits.l;
    const auto after = [&](std::string_view change) { say_who_gets_it(call.object(), change); };
    subject.request(env);
    // A blocked virtual thread that the agent has never named has its own test.
    env.disable(subject.event, chosen);
    after("at first");
    env.enable(subject.event);
    after("on for all");
    env.enable(subject.event);
    after("on for all again");
    env.disable(subject.event);
    after("off for all");
    env.enable(subject.event, chosen);
    after("on for chosen");
    env.enable(subject.event);
    after("on for all as well");
    env.disable(subject.event);
    after("off for all, still on for chosen");
    env.enable(subject.event);
    env.disable(subject.event, chosen);
    after("off for chosen, on for all");
    env.disable(subject.event);
    after("off for both");
    env.enable(subject.event, env.GetCurrentThread());
    env.enable(subject.event);
    env.disable(subject.event);
    after("on for main");
  });
}

void test_environments(Test& test, const DeliveredEvent& subject) {
  Environment& first = new_capable_listener("A", subject);
  new_listener("X", subject.event);
  const Environment& second = new_capable_listener("B", subject);
  const Environment& third = new_capable_listener("C", subject);
  test.at("drive", [&first, &second, &third, subject](Call& call) {
    jthread chosen = call_source(call.object(), "startResidents").bits.l;
    const auto after = [&](std::string_view change) { say_who_gets_it(call.object(), change); };
    subject.request(first);
    subject.request(second);
    subject.request(third);
    second.enable(subject.event);
    after("on in B");
    third.enable(subject.event);
    first.enable(subject.event);
    after("on in C and A as well");
    second.disable(subject.event);
    after("off in B");
    third.disable(subject.event);
    second.enable(subject.event, chosen);
    third.enable(subject.event, third.GetCurrentThread());
    after("on in B for chosen, in C for main");
    third.check<Function::SetEventCallbacks>(nullptr, 0);
    after("no callbacks in C");
    first.dispose();
    subject.request(second);
    after("A disposed of");
  });
}

void test_busy_threads(Test& test, const DeliveredEvent& subject) {
  const Environment& env = new_capable_listener("A", subject);
  test.at("enable", [&env, subject](Call& call) {
    subject.request(env);
    env.enable(subject.event, call.object());
  });
  test.at("drive", [&env, subject](Call& call) {
    const jlong due = call_source(call.object(), "provokeInHotLoop").bits.j;
    say("events are missing in the hot loop:",
        std::cmp_less(receipts().take()["spinner"].size(), due));
    env.enable(subject.event);
    constexpr jint calls = 17'000;
    call_source(call.object(), "provokeInCrowd", {4, calls});
    env.disable(subject.event);
    // No counts are written, so that a VM with a race goes wrong in the same way each time.
    std::vector<std::string> receivers;
    bool is_exact = true;
    for (const auto& [thread, labels] : receipts().take()) {
      receivers.push_back(thread);
      is_exact = is_exact && std::cmp_equal(labels.size(), calls);
    }
    say("each of", receivers, "got", calls, "events:", is_exact);
  });
}

}  // namespace

bool add_delivery_tests(const std::string& prefix, const DeliveredEvent& subject) {
  const auto add = [&](const std::string& name, std::string_view rule, std::vector<Trait> traits,
                       void (*body)(Test&, const DeliveredEvent&)) {
    traits.insert(traits.end(), {spec(show(subject.event)), program("Source"), expected(name)});
    return add_test(prefix + name, words(subject.event, rule), std::move(traits),
                    [body, subject](Test& test) { body(test, subject); });
  };
  add("enabling", "is sent once where it is enabled for the thread, for all threads, or both",
      {spec("SetEventNotificationMode"), also_virtual()}, test_enabling);
  add("environments", "goes to the environments that ask for it, in the order of their creation",
      {spec("eventIntro"), spec("enablingevents")}, test_environments);
  return subject.is_costly ||
         add("busy_threads", "is not lost in a loop that is already hot, or among many threads",
             {spec("eventIntro"), also_virtual()}, test_busy_threads);
}

}  // namespace cts
