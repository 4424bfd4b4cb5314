#include "faults/interposer/heap_walk.hpp"

#include "faults/interposer/call.hpp"

namespace cts::faults {
namespace {

/// Travels in place of the user data, since the callbacks may run on any thread.
struct Walk {
  Call& call;
  void* user_data;
  std::array<void*, static_cast<std::size_t>(HeapCallback::none)> callbacks{};
};

template <HeapCallback callback, typename Result, typename... Arguments>
Result JNICALL enter_heap_callback(Arguments... arguments) {
  std::array words{to_word(arguments)...};
  const Walk& walk = **reinterpret_cast<Walk**>(&words.back());
  words.back() = to_word(walk.user_data);
  const auto invoke = [](void* target, jvmtiEnv*, Word* given) {
    using Pointer = Result(JNICALL*)(Arguments...);
    return call_with_words<Arguments...>(reinterpret_cast<Pointer>(target), given);
  };
  Call call({walk.call.subject().function(), callback}, walk.call.environment(), words, invoke,
            walk.callbacks[static_cast<std::size_t>(callback)]);
  return static_cast<Result>(call.proceed());
}

template <HeapCallback callback, typename Result, typename... Arguments>
void divert(Walk& walk, Result(JNICALL** slot)(Arguments...)) {
  if (slot != nullptr && *slot != nullptr) {
    walk.callbacks[static_cast<std::size_t>(callback)] = reinterpret_cast<void*>(*slot);
    *slot = enter_heap_callback<callback, Result, Arguments...>;
  }
}

template <HeapCallback callback, typename Pointer>
void divert_argument(Walk& walk, std::string_view parameter) {
  divert<callback>(walk, static_cast<Pointer*>(walk.call.find(parameter)));
}

void divert_walk(Call& call) {
  using enum HeapCallback;
  Walk walk{call, call.in<void*>("user_data")};
  call.in<void*>("user_data") = &walk;
  jvmtiHeapCallbacks copy{};
  auto* given = static_cast<const jvmtiHeapCallbacks**>(call.find("callbacks"));
  if (given != nullptr && *given != nullptr) {
    copy = **given;
    *given = &copy;
  }
  divert<iteration>(walk, &copy.heap_iteration_callback);
  divert<reference>(walk, &copy.heap_reference_callback);
  divert<primitive_field>(walk, &copy.primitive_field_callback);
  divert<primitive_array>(walk, &copy.array_primitive_value_callback);
  divert<string>(walk, &copy.string_primitive_value_callback);
  divert_argument<object, jvmtiHeapObjectCallback>(walk, "heap_object_callback");
  divert_argument<root, jvmtiHeapRootCallback>(walk, "heap_root_callback");
  divert_argument<stack_reference, jvmtiStackReferenceCallback>(walk, "stack_ref_callback");
  for (const char* name : {"object_ref_callback", "object_reference_callback"}) {
    divert_argument<object_reference, jvmtiObjectReferenceCallback>(walk, name);
  }
  call.proceed();
}

}  // namespace

void interpose_on_heap_walks() {
  std::vector<Function> diverted;
  for (const Subject& callback : heap_callbacks()) {
    if (is_hooked(callback) && (diverted.empty() || diverted.back() != callback.function())) {
      diverted.push_back(callback.function());
      install({callback.function(), [](Call&) { return true; }, divert_walk});
    }
  }
}

}  // namespace cts::faults
