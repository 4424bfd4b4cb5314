#include "faults/interposer/interposer.hpp"

#include <algorithm>

#include "faults/interposer/heap_walk.hpp"

namespace cts::faults {
namespace {

JavaVM* java_vm;
const JNIInvokeInterface_* real_invocation;
std::atomic<const jvmtiInterface_1_*> real_functions;
std::atomic<Environment*> newest;
thread_local int callbacks_entered;
thread_local bool attached_by_jni;

std::vector<std::function<void(Environment&)>>& environment_actions() {
  static auto& actions = *new std::vector<std::function<void(Environment&)>>;
  return actions;
}

// Newest first, because the VM may reuse the address of an environment that was disposed of.
Environment* find_environment(const jvmtiEnv* env) {
  Environment* environment = newest;
  while (environment != nullptr && environment->handle != env) {
    environment = environment->previous;
  }
  return environment;
}

void* real_entry(Function function) {
  return reinterpret_cast<void* const*>(real_functions.load())[table_index(function)];
}

jint enter_function(Function function, jvmtiEnv* env, std::span<Word> arguments,
                    Call::Invoker invoker) {
  Environment* environment = find_environment(env);
  if (environment == nullptr) {
    return invoker(real_entry(function), env, arguments.data());
  }
  return Call(function, *environment, arguments, invoker, real_entry(function)).proceed();
}

void enter_event(Event event, jvmtiEnv* env, std::span<Word> arguments, Call::Invoker invoker) {
  Environment& environment = *find_environment(env);
  if (void* callback = environment.callbacks[table_index(event)]) {
    ++callbacks_entered;
    Call(event, environment, arguments, invoker, callback).proceed();
    --callbacks_entered;
  }
}

template <typename Pointer>
struct Trampoline;

template <typename Result, typename... Arguments>
struct Trampoline<Result(JNICALL*)(jvmtiEnv*, Arguments...)> {
  static jint invoke(void* target, jvmtiEnv* env, Word* words) {
    using Pointer = Result(JNICALL*)(jvmtiEnv*, Arguments...);
    return call_with_words<Arguments...>(reinterpret_cast<Pointer>(target), words, env);
  }

  template <auto id>
  static Result JNICALL enter(jvmtiEnv* env, Arguments... arguments) {
    std::array<Word, sizeof...(Arguments)> words{to_word(arguments)...};
    if constexpr (std::is_void_v<Result>) {
      enter_event(id, env, words, invoke);
    } else {
      return static_cast<Result>(enter_function(id, env, words, invoke));
    }
  }
};

// SetEventNotificationMode is variadic, but the specification defines no further argument.
template <>
struct Trampoline<FunctionPointer<Function::SetEventNotificationMode>> {
  static jint invoke(void* target, jvmtiEnv* env, Word* words) {
    using Pointer = FunctionPointer<Function::SetEventNotificationMode>;
    return call_with_words<jvmtiEventMode, jvmtiEvent, jthread>(reinterpret_cast<Pointer>(target),
                                                                words, env);
  }

  template <Function id>
  static jvmtiError JNICALL enter(jvmtiEnv* env, jvmtiEventMode mode, jvmtiEvent event,
                                  jthread thread, ...) {
    std::array words{to_word(mode), to_word(event), to_word(thread)};
    return static_cast<jvmtiError>(enter_function(id, env, words, invoke));
  }
};

void* trampoline(Function function) {
  switch (function) {
#define CTS_FUNCTION(name, ...)     \
  case Function::name:              \
    return reinterpret_cast<void*>( \
        &Trampoline<FunctionPointer<Function::name>>::enter<Function::name>);
#include "spec/functions.def"
#undef CTS_FUNCTION
  }
  return nullptr;
}

/// Null for a reserved slot.
void* trampoline(Event event) {
  switch (event) {
#define CTS_EVENT(name, ...) \
  case Event::name:          \
    return reinterpret_cast<void*>(&Trampoline<CallbackPointer<Event::name>>::enter<Event::name>);
#include "spec/events.def"
#undef CTS_EVENT
  }
  return nullptr;
}

// A slot that the agent left empty stays empty: a VM may act on which callbacks there are.
void filter_callbacks(Call& call) {
  auto& given = call.in<const void*>("callbacks");
  auto& size = call.in<jint>("size_of_callbacks");
  if (size < 0) {
    return;
  }
  CallbackTable wanted{};
  CallbackTable filtered{};
  if (given != nullptr) {
    size = std::min<jint>(size, sizeof wanted);
    std::memcpy(wanted.data(), given, size);
    given = filtered.data();
  }
  CallbackTable before{};
  for (std::size_t slot = 0; slot < wanted.size(); ++slot) {
    before[slot] = call.environment().callbacks[slot].exchange(wanted[slot]);
    if (wanted[slot] != nullptr) {
      filtered[slot] = trampoline(static_cast<Event>(slot + JVMTI_EVENT_VM_INIT));
    }
  }
  if (!call.succeeds()) {
    std::ranges::copy(before, call.environment().callbacks.begin());
  }
}

void note_enabling(Call& call) {
  const std::size_t slot = call.in<jint>("event_type") - JVMTI_EVENT_VM_INIT;
  auto& enabled = call.environment().enabled;
  if (call.succeeds() && call.in<jthread>("event_thread") == nullptr && slot < enabled.size()) {
    enabled[slot] = call.in<jint>("mode") == JVMTI_ENABLE;
  }
}

void adopt(jvmtiEnv* env) {
  real_functions = env->functions;
  auto& environment = *new Environment;
  environment.handle = env;
  jint version = 0;
  real().GetVersionNumber(env, &version);
  for (const FunctionInfo& function : all_functions()) {
    // JDK 8's table ends with GetLocalInstance.
    const bool has_slot = function.id <= Function::GetLocalInstance ||
                          function.since <= release_of_jvmti_version(version);
    if (has_slot && real_entry(function.id) != nullptr) {
      environment.functions[table_index(function.id)] = trampoline(function.id);
    }
  }
  environment.previous = newest;
  while (!newest.compare_exchange_weak(environment.previous, &environment)) {
  }
  env->functions = reinterpret_cast<const jvmtiInterface_1_*>(environment.functions.data());
  for (const auto& action : environment_actions()) {
    action(environment);
  }
}

jint JNICALL get_env(JavaVM* vm, void** env, jint version) {
  const jint result = real_invocation->GetEnv(vm, env, version);
  if (result == JNI_OK &&
      (version & JVMTI_VERSION_MASK_INTERFACE_TYPE) == JVMTI_VERSION_INTERFACE_JVMTI) {
    adopt(static_cast<jvmtiEnv*>(*env));
  }
  return result;
}

template <auto attach>
jint JNICALL note_attaching(JavaVM* vm, void** env, void* arguments) {
  attached_by_jni = attached_by_jni || current_jni() == nullptr;
  return (real_invocation->*attach)(vm, env, arguments);
}

}  // namespace

void interpose(JavaVM* vm) {
  // These come after a fault's hooks, so they see what the VM sees.
  const auto always = [](Call&) { return true; };
  install({Function::SetEventCallbacks, always, filter_callbacks});
  install({Function::SetEventNotificationMode, always, note_enabling});
  install({Function::DisposeEnvironment, &Call::succeeds,
           [](Call& call) { call.environment().is_disposed = true; }});
  interpose_on_heap_walks();

  java_vm = vm;
  real_invocation = vm->functions;
  static JNIInvokeInterface_ invocation = *vm->functions;
  invocation.GetEnv = get_env;
  invocation.AttachCurrentThread = note_attaching<&JNIInvokeInterface_::AttachCurrentThread>;
  invocation.AttachCurrentThreadAsDaemon =
      note_attaching<&JNIInvokeInterface_::AttachCurrentThreadAsDaemon>;
  vm->functions = &invocation;
}

void on_new_environment(std::function<void(Environment&)> action) {
  environment_actions().push_back(std::move(action));
}

const jvmtiInterface_1_& real() { return *real_functions; }

jvmtiEnv* new_private_environment() {
  void* env = nullptr;
  real_invocation->GetEnv(java_vm, &env, JVMTI_VERSION_1_2);
  return static_cast<jvmtiEnv*>(env);
}

JNIEnv* current_jni() {
  void* env = nullptr;
  real_invocation->GetEnv(java_vm, &env, JNI_VERSION_1_8);
  return static_cast<JNIEnv*>(env);
}

std::vector<Environment*> environments() {
  std::vector<Environment*> found;
  for (Environment* each = newest; each != nullptr; each = each->previous) {
    if (!each->is_disposed) {
      found.push_back(each);
    }
  }
  std::ranges::reverse(found);
  return found;
}

int callback_depth() { return callbacks_entered; }

bool was_attached_by_jni() { return attached_by_jni; }

}  // namespace cts::faults
