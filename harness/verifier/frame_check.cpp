#include "verifier/frame_check.hpp"

#include <algorithm>
#include <utility>

#include "agent/names.hpp"
#include "agent/show.hpp"
#include "observer/observer.hpp"

namespace cts {
namespace {

bool leads_to(const Instruction& instruction, jlocation location) {
  return std::ranges::find(instruction.successors, location) != instruction.successors.end();
}

/// The pairs that interpreters are known to run as one instruction.
bool may_fuse(Opcode first, Opcode second) {
  return (first == Opcode::aload_0 && second == Opcode::getfield) ||
         (first == Opcode::iload && (second == Opcode::iload || second == Opcode::caload));
}

bool is_linking_or_initializing() {
  const jint depth = observer().GetFrameCount(nullptr);
  return std::ranges::any_of(observer().GetStackTrace(nullptr, 0, depth), [](Location frame) {
    const std::string& name = facts_of(frame.method).name;
    return name.ends_with(".<clinit>()V") || name.find(".loadClass(") != std::string::npos ||
           name.starts_with("java/lang/invoke/MethodHandleNatives.");
  });
}

/// The value that a constant becomes in a variable of the type, if the type is int or narrower.
std::optional<Value> narrowed(int constant, char type) {
  switch (type) {
    case 'Z':
      return (constant & 1) != 0;
    case 'B':
      return static_cast<jbyte>(constant);
    case 'C':
      return static_cast<jchar>(constant);
    case 'S':
      return static_cast<jshort>(constant);
    case 'I':
      return constant;
    default:
      return std::nullopt;
  }
}

bool describes(const FieldEvent& event, Opcode opcode, const MemberReference& field) {
  const bool is_write = opcode == Opcode::putfield || opcode == Opcode::putstatic;
  const bool is_static = opcode == Opcode::getstatic || opcode == Opcode::putstatic;
  const MemberName named = observer().GetFieldName(event.field);
  return event.new_value.has_value() == is_write && (event.object == nullptr) == is_static &&
         named.name == field.name && named.signature == field.descriptor &&
         (!is_write || event.new_value->type == Value(field.descriptor.front(), {}).type);
}

}  // namespace

void FrameCheck::step(jlocation location) {
  const Instruction* next = code_->instructions.at(location);
  const Instruction* fused = fused_successor();
  if (next == nullptr) {
    witness_->report(rules::step_order, "no instruction starts here");
    is_midway_ = true;
  } else if (handler_) {
    if (location != handler_) {
      witness_->report(rules::step_order, words("the handler is at", *handler_));
    }
  } else if (current_ == nullptr) {
    if (location != 0 && !is_midway_) {
      witness_->report(rules::step_order, "a method's first step is at 0");
    }
  } else if (leads_to(*current_, location)) {
    complete_instruction(rules::field_event_count);
  } else if (fused != nullptr && leads_to(*fused, location)) {
    witness_->report(rules::fused_step, words("there was no step at", fused->index));
    move_to(fused);
    complete_instruction(rules::fused_field_access);
  } else {
    witness_->report(rules::step_order, words("the instruction at", current_->index, "leads to",
                                              current_->successors));
  }
  move_to(next);
}

void FrameCheck::field_event(const FieldEvent& event) {
  const Instruction* instruction = code_->instructions.at(event.location);
  if (instruction == nullptr || !is_field_instruction(instruction->opcode)) {
    witness_->report(rules::field_arguments, "there is no field instruction here");
    return;
  }
  const MemberReference& field = code_->fields.at(instruction->index);
  if (event.object == nullptr && instruction->opcode >= Opcode::getfield) {
    // The field ID is not asked about, as it may be invalid. What comes next tells the fault.
    is_receiver_null_ = true;
  } else if (!describes(event, instruction->opcode, field)) {
    witness_->report(rules::field_arguments,
                     words("the event is for", event.field, "of", event.object,
                           "and the instruction for", field.class_name + '.' + field.name));
  }
  if (!has_steps()) {
    return;
  }
  if (instruction != current_) {
    witness_->report(instruction == fused_successor() ? rules::fused_step : rules::step_order,
                     words("there was no step at", instruction->index));
    move_to(instruction);
  }
  if (++field_events_ > 1) {
    witness_->report(rules::field_event_count, "the instruction already had its event");
  }
  if (event.new_value) {
    check_constant(rules::field_arguments, *event.new_value);
  }
}

void FrameCheck::exception_thrown() {
  has_thrown_ = true;
  if (std::exchange(is_receiver_null_, false)) {
    witness_->report(rules::null_receiver, "the field event before this one had no object");
  }
}

void FrameCheck::calling_from(jlocation location) {
  if (has_steps() && location != current_->index && !has_thrown_) {
    witness_->report(rules::nesting, words("the stack has the caller at", location,
                                           "and its last step was at", current_->index));
  }
}

void FrameCheck::exit(const MethodExit& event, const Rule& if_flag_is_wrong) {
  if (!code_->has_bytecode()) {
    return;
  }
  if (event.was_popped_by_exception != JNI_FALSE) {
    if (current_ != nullptr && is_return(current_->opcode) && !has_thrown_) {
      witness_->report(if_flag_is_wrong, "the method returned, and nothing was thrown");
    }
  } else if (has_steps()) {
    if (is_return(current_->opcode)) {
      check_constant(rules::exit_arguments, {facts_of(method()).return_type, event.return_value});
    } else {
      witness_->report(has_thrown_ ? rules::exit_arguments : rules::step_order,
                       words("the last step was at", current_->index, "and is no return"));
    }
  }
}

bool FrameCheck::has_steps() {
  if (omissible_step_ &&
      (current_ != nullptr ? leads_to(*current_, *omissible_step_) : omissible_step_ == 0)) {
    move_to(code_->instructions.at(*omissible_step_));
  }
  if (current_ == nullptr && !is_midway_ && !is_unstepped_) {
    is_unstepped_ = true;
    if (!is_caller_unstepped_) {
      witness_->report(
          is_linking_or_initializing() ? rules::steps_while_linking : rules::step_order,
          words(method(), "has run without a step"));
    }
  }
  return current_ != nullptr;
}

const Instruction* FrameCheck::fused_successor() const {
  if (current_ == nullptr || current_->successors.empty()) {
    return nullptr;
  }
  const Instruction* next = code_->instructions.at(current_->successors.front());
  return next != nullptr && may_fuse(current_->opcode, next->opcode) ? next : nullptr;
}

void FrameCheck::move_to(const Instruction* next) {
  const bool follows = current_ != nullptr && next != nullptr && leads_to(*current_, next->index);
  constant_on_top_ = follows ? current_->constant : std::nullopt;
  current_ = next;
  handler_.reset();
  omissible_step_.reset();
  field_events_ = 0;
  has_thrown_ = false;
}

void FrameCheck::complete_instruction(const Rule& if_event_is_lost) {
  if (std::exchange(is_receiver_null_, false)) {
    witness_->report(rules::field_arguments, "the event for an instance field had no object");
  }
  if (field_events_ == 0 && is_field_instruction(current_->opcode)) {
    const MemberReference& field = code_->fields.at(current_->index);
    if (is_watched(field)) {
      witness_->report(if_event_is_lost,
                       words("there was no event for", field.name, "at", current_->index));
    }
  }
}

void FrameCheck::check_constant(const Rule& rule, const Value& value) {
  const auto pushed = constant_on_top_ ? narrowed(*constant_on_top_, value.type) : std::nullopt;
  if (pushed && show(*pushed) != show(value)) {
    witness_->report(rule, words("the value is", value, "and the bytecode pushed", *pushed));
  }
}

}  // namespace cts
