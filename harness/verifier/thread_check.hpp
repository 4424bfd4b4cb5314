#pragma once

#include <vector>

#include "observer/threads.hpp"
#include "verifier/frame_check.hpp"

namespace cts {

/// Follows one thread's events with a stack of the frames that are under verification.
class ThreadCheck {
 public:
  ThreadCheck() : witness_(thread_.section) {}

  [[nodiscard]] bool is_chosen() const { return thread_.is_chosen; }
  Witness& witness() { return witness_; }

  void handle(const MethodEntry& event);
  void handle(const MethodExit& event);
  void handle(const SingleStep& event);
  void handle(const FieldAccess& event);
  void handle(const FieldModification& event);
  void handle(const Exception& event);
  void handle(const ExceptionCatch& event);

  /// For exceptions anywhere on the thread, the library included.
  void set_exception_uncaught(bool is_uncaught) { is_exception_uncaught_ = is_uncaught; }

  /// The thread's last event has come.
  void end();

 private:
  /// The frame that an event in this method belongs to. It should be the top one.
  FrameCheck& frame_of(jmethodID method);
  FrameCheck& push(jmethodID method);
  void top_frame_changed();
  void field_event(jmethodID method, const FieldEvent& event);

  ObservedThread thread_;
  Witness witness_;
  std::vector<FrameCheck> frames_;
  Location last_step_{};
  bool is_exception_uncaught_ = false;
};

}  // namespace cts
