#include "verifier/thread_check.hpp"

#include <algorithm>

#include "agent/names.hpp"
#include "agent/show.hpp"

namespace cts {

void ThreadCheck::handle(const MethodEntry& event) {
  const std::vector<Location> stack = observer().GetStackTrace(nullptr, 0, 2);
  if (stack.empty() || stack[0].method != event.method) {
    witness_.report(rules::nesting, words("the top of the stack is", stack));
  } else if (stack.size() > 1 && is_traced(stack[1].method) &&
             !facts_of(stack[1].method).is_native) {
    frame_of(stack[1].method).calling_from(stack[1].index);
  }
  push(event.method);
  top_frame_changed();
}

void ThreadCheck::handle(const MethodExit& event) {
  const Location top = observer().GetFrameLocation(nullptr, 0);
  if (top.method != event.method) {
    witness_.report(rules::nesting, words("the top of the stack is", top));
  }
  frame_of(event.method)
      .exit(event, is_exception_uncaught_ ? rules::exit_after_uncaught : rules::exit_arguments);
  frames_.pop_back();
  top_frame_changed();
}

void ThreadCheck::handle(const SingleStep& event) {
  frame_of(event.method).step(event.location);
  last_step_ = {event.method, event.location};
}

void ThreadCheck::handle(const FieldAccess& event) {
  field_event(event.method, {event.location, {event.field_klass, event.field}, event.object, {}});
}

void ThreadCheck::handle(const FieldModification& event) {
  field_event(event.method, {event.location,
                             {event.field_klass, event.field},
                             event.object,
                             Value(event.signature_type, event.new_value)});
}

void ThreadCheck::handle(const Exception& event) {
  if (!facts_of(event.method).is_native) {
    frame_of(event.method).exception_thrown();
  }
}

void ThreadCheck::handle(const ExceptionCatch& event) {
  if (!facts_of(event.method).is_native) {
    frame_of(event.method).exception_caught(event.location);
  }
}

void ThreadCheck::end() {
  if (frames_.empty()) {
    return;
  }
  const std::vector<Location> top = observer().GetStackTrace(nullptr, 0, 1);
  if (!top.empty() && facts_of(top[0].method).name.starts_with("java/lang/Shutdown.")) {
    witness_.report(rules::end_at_exit, words(frames_.back().method(), "is still running"));
  } else {
    witness_.report(rules::nesting, words(frames_.back().method(), "had no MethodExit"));
  }
}

FrameCheck& ThreadCheck::frame_of(jmethodID method) {
  const auto found =
      std::ranges::find(frames_.rbegin(), frames_.rend(), method, &FrameCheck::method);
  if (found == frames_.rend()) {
    witness_.report(rules::nesting, words(method, "had no MethodEntry"));
    push(method).join_midway();
  } else if (found != frames_.rbegin()) {
    witness_.report(rules::nesting, words(frames_.back().method(), "had no MethodExit"));
    frames_.erase(found.base(), frames_.end());
  }
  return frames_.back();
}

FrameCheck& ThreadCheck::push(jmethodID method) {
  if (code_of(method) == nullptr) {
    witness_.report(rules::class_order, "the method's class has had no ClassPrepare");
    adopt_class(local(observer().GetMethodDeclaringClass(method)));
  }
  const MethodCode* code = code_of(method);
  if (code == nullptr) {
    throw Failure(words("GetClassMethods does not list", method));
  }
  return frames_.emplace_back(*code, witness_, !frames_.empty() && frames_.back().is_unstepped());
}

void ThreadCheck::top_frame_changed() {
  if (!frames_.empty() && frames_.back().method() == last_step_.method) {
    frames_.back().may_omit_step(last_step_.index);
  }
}

void ThreadCheck::field_event(jmethodID method, const FieldEvent& event) {
  if (!facts_of(method).is_native) {
    frame_of(method).field_event(event);
  }
}

}  // namespace cts
