// One call of any of the six functions that walk the heap.
#pragma once

#include "callbacks.hpp"
#include "report_checks.hpp"

using Items = std::set<Item>;

inline const Items value_items{Item::primitive_field, Item::primitive_array, Item::string};

/// True if the report is about the test's objects alone, and the specification fixes it. Roots and
/// the constant pool are partly the VM's own.
inline bool is_about_labelled(const Report& report) {
  const bool is_known = report.tag != 0 || report.class_tag != 0;
  switch (report.item) {
    case Item::root:
    case Item::frame_root:
      return false;
    case Item::reference:
      return is_known && report.kind != JVMTI_HEAP_REFERENCE_CONSTANT_POOL &&
             (report.referrer_tag != 0 || report.referrer_class_tag.value_or(0) != 0);
    case Item::primitive_field:
      return report.kind == JVMTI_HEAP_REFERENCE_FIELD ? report.class_tag != 0 : is_known;
    default:
      return is_known;
  }
}

/// Keeps a walk short where the test's objects hang from the stack.
inline Control avoid_library(const Report& report) {
  const bool leads_away = report.item == Item::root || report.kind == JVMTI_HEAP_REFERENCE_CLASS;
  return leads_away ? Control::skip : Control::follow;
}

struct Walk {
  /// Neither may call the VM.
  using Selector = std::function<bool(const Report&)>;
  using Responder = std::function<Control(const Report&)>;

  /// The section of the trace that in_turn() gives it.
  std::string name;
  Function function;
  /// What it reports besides primitive values.
  Items structure;
  jobject start = nullptr;
  jclass klass = nullptr;
  /// Heap filter flags, or a jvmtiHeapObjectFilter.
  jint filter = 0;
  /// Those whose callback is null.
  Items omitted{};
  const void* user_data = &labels;
  const Jvmti* env = &jvmti();
  Responder respond = [](const Report&) { return Control::follow; };

  /// Returns the selected reports in the order in which they came.
  Reports run(const Selector& is_selected = is_about_labelled) const {
    const LabelledObjects labelled(*env);
    Reports reports;
    Receiver collector{nullptr, user_data};
    collector.receive = [&](const Report& report) {
      labelled.check(report, collector.complaints);
      if (is_selected(report)) {
        reports.push_back(report);
        if (report.item == Item::primitive_array || report.item == Item::string) {
          reports.back().shown_elements =
              show_elements(report.value.type, report.elements, *report.length);
        }
      }
      return respond(report);
    };
    receiver = &collector;
    call_function();
    receiver = nullptr;
    for (const std::string& complaint : collector.complaints) {
      say("!", complaint);
    }
    return reports;
  }

  [[nodiscard]] Reports run(const Items& items) const {
    return run([&](const Report& report) {
      return is_about_labelled(report) && items.contains(report.item);
    });
  }

  /// For a test that needs only what the responder sees or does.
  void visit(Responder responder) const {
    Walk walk = *this;
    walk.respond = std::move(responder);
    walk.run([](const Report&) { return false; });
  }

 private:
  template <typename Callback>
  Callback unless_omitted(Item item, Callback callback) const {
    return omitted.contains(item) ? nullptr : callback;
  }

  void call_function() const {
    jvmtiHeapCallbacks table{};
    table.heap_iteration_callback = unless_omitted(Item::object, callbacks::iteration);
    table.heap_reference_callback = unless_omitted(Item::reference, callbacks::reference);
    table.primitive_field_callback =
        unless_omitted(Item::primitive_field, callbacks::primitive_field);
    table.array_primitive_value_callback =
        unless_omitted(Item::primitive_array, callbacks::primitive_array);
    table.string_primitive_value_callback = unless_omitted(Item::string, callbacks::string);
    const auto object_filter =
        filter == 0 ? JVMTI_HEAP_OBJECT_EITHER : static_cast<jvmtiHeapObjectFilter>(filter);
    switch (function) {
      case Function::FollowReferences:
        return env->FollowReferences(filter, klass, start, &table, user_data);
      case Function::IterateThroughHeap:
        return env->IterateThroughHeap(filter, klass, &table, user_data);
      case Function::IterateOverObjectsReachableFromObject:
        return env->IterateOverObjectsReachableFromObject(start, callbacks::object_reference,
                                                          user_data);
      case Function::IterateOverReachableObjects:
        return env->IterateOverReachableObjects(
            unless_omitted(Item::root, callbacks::root),
            unless_omitted(Item::frame_root, callbacks::stack_reference),
            unless_omitted(Item::reference, callbacks::object_reference), user_data);
      case Function::IterateOverHeap:
        return env->IterateOverHeap(object_filter, callbacks::object, user_data);
      default:
        return env->IterateOverInstancesOfClass(klass, object_filter, callbacks::object, user_data);
    }
  }
};
