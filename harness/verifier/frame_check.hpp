#pragma once

#include <optional>

#include "agent/events.hpp"
#include "agent/values.hpp"
#include "verifier/findings.hpp"
#include "verifier/program_code.hpp"

namespace cts {

struct FieldEvent {
  jlocation location;
  Field field;
  jobject object;
  /// Absent for an access.
  std::optional<Value> new_value;
};

/// Follows one activation of a method through its bytecode. After a broken rule it carries on from
/// where the event says the frame is, so that one fault gives one finding.
class FrameCheck {
 public:
  FrameCheck(const MethodCode& code, Witness& witness, bool is_caller_unstepped)
      : code_(&code), witness_(&witness), is_caller_unstepped_(is_caller_unstepped) {}

  [[nodiscard]] jmethodID method() const { return code_->method; }
  [[nodiscard]] bool is_unstepped() const { return is_unstepped_; }

  /// For a frame whose entry was missed: its first step may be anywhere.
  void join_midway() { is_midway_ = true; }

  /// A step is due at a "new" location, which the thread's last one, in another frame, may not be.
  void may_omit_step(jlocation location) { omissible_step_ = location; }

  void step(jlocation location);
  void field_event(const FieldEvent& event);
  void exception_thrown();
  void exception_caught(jlocation handler) { handler_ = handler; }
  /// The stack shows the frame at this location, with a callee above it.
  void calling_from(jlocation location);
  /// `if_flag_is_wrong` is the rule that a return reported as an exception breaks.
  void exit(const MethodExit& event, const Rule& if_flag_is_wrong);

 private:
  /// Notes that the frame has run code; false if it has done so without any step.
  bool has_steps();
  [[nodiscard]] const Instruction* fused_successor() const;
  void move_to(const Instruction* next);
  void complete_instruction(const Rule& if_event_is_lost);
  void check_constant(const Rule& rule, const Value& value);

  const MethodCode* code_;
  Witness* witness_;
  const Instruction* current_ = nullptr;
  /// What the instruction before the current one pushed, if a constant.
  std::optional<int> constant_on_top_;
  std::optional<jlocation> handler_;
  std::optional<jlocation> omissible_step_;
  int field_events_ = 0;
  bool has_thrown_ = false;
  bool is_receiver_null_ = false;
  bool is_midway_ = false;
  bool is_unstepped_ = false;
  bool is_caller_unstepped_;
};

}  // namespace cts
