#include "testing/dispatch.hpp"

#include <algorithm>
#include <optional>

#include "agent/callbacks.hpp"
#include "agent/coverage.hpp"
#include "agent/java.hpp"
#include "agent/say.hpp"
#include "agent/tracer.hpp"
#include "agent/vm.hpp"
#include "testing/environment.hpp"

namespace cts {
namespace {

struct Delivery {
  Event event;
  jvmtiEnv* env;
  /// Absent where the event has no such argument.
  std::optional<JNIEnv*> jni_env;
  std::optional<jthread> thread;
  const void* arguments;
  bool (*concerns_test)(const void* arguments);
};

const Environment& receiver_of(const Delivery& delivery) {
  for (const Environment* env : Environment::all()) {
    if (env->raw() == delivery.env) {
      return *env;
    }
  }
  throw Failure(words(delivery.event, "came with an environment that does not exist"));
}

void check_context(const Delivery& delivery) {
  if (!delivery.jni_env || bookkeeping().GetPhase() != JVMTI_PHASE_LIVE) {
    return;
  }
  if (*delivery.jni_env != jni()) {
    say("!", delivery.event, "came with a JNIEnv that is not the current thread's");
  }
  if (delivery.thread && !same(*delivery.thread, local(bookkeeping().GetCurrentThread()))) {
    say("!", delivery.event, "names", *delivery.thread, "and not the current thread");
  }
}

void run_handlers(const Delivery& delivery) {
  const auto& handlers = receiver_of(delivery).handlers(delivery.event);
  // Finding out may call JNI, which an event without a JNIEnv does not always allow.
  const bool must_ask = delivery.jni_env || std::ranges::count(handlers, Filter::own,
                                                               &Environment::Handler::filter) > 0;
  const bool is_own_event = must_ask && delivery.concerns_test(delivery.arguments);
  const auto wants = [&](const Environment::Handler& handler) {
    return is_own_event || handler.filter == Filter::everything;
  };
  if (std::ranges::none_of(handlers, wants)) {
    return;
  }
  note_met(delivery.event);
  std::optional<LocalFrame> frame;
  if (delivery.jni_env.value_or(nullptr) != nullptr) {
    frame.emplace();
  }
  if (is_own_event) {
    check_context(delivery);
  }
  for (const Environment::Handler& handler : handlers) {
    if (wants(handler)) {
      handler.action(delivery.arguments);
    }
  }
}

void deliver(const Delivery& delivery) {
  if (Untraced::in_force()) {
    return;
  }
  // Without a JNIEnv the VM may be stopped, and asking it for the thread's name is not allowed.
  std::optional<Section> section;
  if (!delivery.jni_env) {
    section.emplace("vm");
  }
  guarded_callback([&] { run_handlers(delivery); });
}

struct Dispatcher {
  template <typename Arguments>
  static void receive(jvmtiEnv* env, std::optional<JNIEnv*> jni_env, const Arguments& arguments) {
    std::optional<jthread> thread;
    if constexpr (requires { arguments.thread; }) {
      thread = arguments.thread;
    }
    deliver({EventOf<Arguments>::value, env, jni_env, thread, &arguments, [](const void* erased) {
               return concerns_test(*static_cast<const Arguments*>(erased));
             }});
  }
};

}  // namespace

void* dispatching_callback(Event event) {
  switch (event) {
#define CTS_EVENT(name, ...) \
  case Event::name:          \
    return callback_to<Dispatcher, name>();
#include "spec/events.def"
#undef CTS_EVENT
  }
  return nullptr;
}

}  // namespace cts
