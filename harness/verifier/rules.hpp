// The rules that hold for the events of every program.
#pragma once

#include <array>
#include <string_view>

namespace cts {

struct Rule {
  std::string_view id;
  std::string_view statement;
  /// An anchor in the specification.
  std::string_view section;
  /// A narrow way to break a rule names the test whose known deviation is that same fault.
  std::string_view test = {};
};

namespace rules {

inline constexpr Rule step_order{
    "step-order", "Steps follow the control flow and skip no instruction", "SingleStep"};
inline constexpr Rule fused_step{
    "fused-step", "The second of two instructions that a VM runs as one is still a step",
    "SingleStep", "steps/field_after_this"};
inline constexpr Rule steps_while_linking{
    "steps-while-linking", "Code that runs to link an instruction or initialize a class has steps",
    "SingleStep", "steps/initializer"};
inline constexpr Rule nesting{"nesting", "Entries and exits nest and match the stack",
                              "MethodEntry"};
inline constexpr Rule exit_arguments{
    "exit-arguments", "MethodExit tells how the method ended, and with what value", "MethodExit"};
inline constexpr Rule exit_after_uncaught{
    "exit-after-uncaught", "A return is not popped by an earlier exception that nothing caught",
    "MethodExit.was_popped_by_exception", "methods/uncaught_exception_handler"};
inline constexpr Rule field_event_count{
    "field-event-count", "Each field instruction on a watched field has exactly one event",
    "fieldWatch"};
inline constexpr Rule fused_field_access{
    "fused-field-access", "A getfield that a VM runs as one with aload_0 still has its event",
    "FieldAccess", "fields/repeated_access"};
inline constexpr Rule field_arguments{
    "field-arguments", "A field event names the instruction's field, object and value",
    "FieldModification"};
inline constexpr Rule null_receiver{
    "null-receiver", "An instruction that throws for a null object has no field event",
    "FieldAccess.object", "fields/null_receiver"};
inline constexpr Rule class_order{
    "class-order", "A class is loaded, then prepared once, before any of its code runs",
    "ClassPrepare"};
inline constexpr Rule thread_order{
    "thread-order", "A thread starts once before its code runs, and ends once after it",
    "ThreadStart"};
inline constexpr Rule end_at_exit{
    "end-at-exit", "A thread that calls System.exit has not finished, and gets no ThreadEnd",
    "ThreadEnd", "threads/end_at_exit"};
inline constexpr Rule event_thread{"event-thread", "An event names the thread that it is sent on",
                                   "eventIntro"};
inline constexpr Rule usable_arguments{
    "usable-arguments", "JVMTI functions accept what an event hands over", "eventIntro"};

inline constexpr std::array all{&step_order,        &fused_step,         &steps_while_linking,
                                &nesting,           &exit_arguments,     &exit_after_uncaught,
                                &field_event_count, &fused_field_access, &field_arguments,
                                &null_receiver,     &class_order,        &thread_order,
                                &end_at_exit,       &event_thread,       &usable_arguments};

}  // namespace rules
}  // namespace cts
