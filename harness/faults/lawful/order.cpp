// Freedoms of order.
#include <algorithm>
#include <mutex>
#include <set>
#include <tuple>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

bool order_is_open(Call& call) {
  return call.subject() != Function::GetClassMethods ||
         !held_capabilities(call).contains(Capability::maintain_original_method_order);
}

CTS_VARIANTS(reversed_lists) {
  Variant& freedom = variant("freedom/reversed-lists");
  for (const ListInfo& list : all_lists()) {
    if (list.subject.is_function() &&
        (list.kind == ListKind::unordered || list.kind == ListKind::open)) {
      freedom.also(list.subject, order_is_open, edit(list.name, reverse_elements));
    }
  }
  freedom.also(Function::GetObjectMonitorUsage, always,
               alter<jvmtiMonitorUsage>("info_ptr", [](jvmtiMonitorUsage& usage) {
                 std::reverse(usage.waiters, usage.waiters + usage.waiter_count);
                 std::reverse(usage.notify_waiters,
                              usage.notify_waiters + usage.notify_waiter_count);
               }));
}

/// A set of frames, each of one environment, that any thread may change.
class FrameSet {
 public:
  /// The environment, the thread's hash code, and the frame's height above the stack's bottom.
  using Frame = std::tuple<jvmtiEnv*, jint, jint>;

  static Frame at(Call& call, jint depth) {
    jthread thread = thread_of(call);
    return {call.env(), hash_of(call, thread), frame_count(call, thread) - depth};
  }
  void add(const Frame& frame) {
    const std::scoped_lock lock(mutex_);
    frames_.insert(frame);
  }
  bool take(const Frame& frame) {
    const std::scoped_lock lock(mutex_);
    return frames_.erase(frame) != 0;
  }
  bool empty() {
    const std::scoped_lock lock(mutex_);
    return frames_.empty();
  }
  void clear() {
    const std::scoped_lock lock(mutex_);
    frames_.clear();
  }

 private:
  std::mutex mutex_;
  std::set<Frame> frames_;
};

// The FramePop that is sure to follow a MethodExit is sent ahead of it, and then held back.
// Whatever puts that in doubt leaves the VM's own order in place.
CTS_VARIANTS(frame_pop_first) {
  static auto& awaited = *new FrameSet;
  static thread_local std::vector<jvmtiEnv*> sent_early;
  const auto pops_are_enabled = [](Call& call) -> bool {
    return call.environment().enabled[table_index(Event::FramePop)];
  };
  const auto send_early = [](Call& call) {
    if (void* callback = call.environment().callbacks[table_index(Event::FramePop)]) {
      reinterpret_cast<jvmtiEventFramePop>(callback)(call.env(), call.in<JNIEnv*>("jni_env"),
                                                     call.in<jthread>("thread"), method_of(call),
                                                     call.in<jboolean>("was_popped_by_exception"));
      call.proceed();
      // The callbacks may have disabled FramePop, and the VM then sends none.
      if (call.environment().enabled[table_index(Event::FramePop)]) {
        sent_early.push_back(call.env());
      }
    }
  };
  const auto is_awaited = [](Call& call) {
    return !awaited.empty() && awaited.take(FrameSet::at(call, 0));
  };
  const auto forget = [](Call&) { awaited.clear(); };
  variant("freedom/frame-pop-before-method-exit")
      .also(Function::NotifyFramePop, both(pops_are_enabled, &Call::succeeds),
            [](Call& call) { awaited.add(FrameSet::at(call, call.in<jint>("depth"))); })
      .also(Event::MethodExit, is_awaited, send_early)
      .also(Event::FramePop, is_awaited, [](Call&) {})
      .also(
          Event::FramePop, [](Call& call) { return std::erase(sent_early, call.env()) != 0; }, drop)
      .also(Function::SetEventNotificationMode, sets_mode(Event::FramePop, JVMTI_DISABLE), forget)
      .also(Function::PopFrame, always, forget)
      .also(Function::ClearAllFramePops, always, forget);
}

/// Of the errors that apply to a failed call, one that the VM would have come to later.
void report_last_error(Call& call) {
  for (const Parameter& parameter : call.subject().parameters()) {
    const auto applies = [&](Error error) {
      return std::ranges::find(parameter.errors, error) != parameter.errors.end();
    };
    if (parameter.is_output && applies(Error::NULL_POINTER) && is_null(parameter.name)(call)) {
      call.answer(Error::NULL_POINTER);
    } else if (parameter.name == "depth" && call.in<jint>("depth") < 0) {
      call.answer(Error::ILLEGAL_ARGUMENT);
    }
  }
}

CTS_VARIANTS(other_error_first) {
  Variant& freedom = variant("freedom/other-error-first");
  for (const FunctionInfo& function : all_functions()) {
    freedom.also(function.id, unless(&Call::succeeds), report_last_error);
  }
}

}  // namespace
}  // namespace cts::faults
