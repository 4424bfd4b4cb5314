// The header of a test that walks the heap. A rule that holds for the current functions and for
// those of heap 1.0 is written once, and has one expected trace.
#pragma once

#include "walk.hpp"

/// The four ways to walk the heap, by the functions of one generation.
class Generation {
 public:
  constexpr Generation(Function from_object, Function from_roots, Function whole_heap,
                       Function instances)
      : functions_{from_object, from_roots, whole_heap, instances} {}

  [[nodiscard]] Walk from_object(jobject start) const {
    return {"from object", functions_[0], {Item::reference}, start};
  }
  [[nodiscard]] Walk from_roots() const {
    return {"from roots", functions_[1], {Item::root, Item::frame_root, Item::reference}};
  }
  [[nodiscard]] Walk whole_heap() const { return {"whole heap", functions_[2], {Item::object}}; }
  [[nodiscard]] Walk instances(jclass klass) const {
    return {"instances", functions_[3], {Item::object}, nullptr, klass};
  }

  /// For a scenario that has labelled the object "start" and the class "Node".
  [[nodiscard]] std::vector<Walk> all() const {
    return {from_object(object_named("start")), from_roots(), whole_heap(),
            instances(class_labelled("Node"))};
  }
  /// Those that follow references, for a scenario that has labelled "start".
  [[nodiscard]] std::vector<Walk> following() const {
    return {from_object(object_named("start")), from_roots()};
  }
  /// Those that are not limited to a class, for a scenario that has labelled "start".
  [[nodiscard]] std::vector<Walk> unlimited() const {
    return {from_object(object_named("start")), from_roots(), whole_heap()};
  }

 private:
  std::array<Function, 4> functions_;
};

inline constexpr Generation current(Function::FollowReferences, Function::FollowReferences,
                                    Function::IterateThroughHeap, Function::IterateThroughHeap);
inline constexpr Generation legacy(Function::IterateOverObjectsReachableFromObject,
                                   Function::IterateOverReachableObjects, Function::IterateOverHeap,
                                   Function::IterateOverInstancesOfClass);

/// Runs the action for each walk, with its lines in that walk's section.
inline void in_turn(std::vector<Walk> walks, const std::function<void(Walk&)>& action) {
  for (Walk& walk : walks) {
    const Section section(walk.name);
    guarded([&] { action(walk); });
  }
}

/// The scenario labels its objects with Tags.label, and then calls Agent.call("walk").
inline void at_walk(Test& test, const Test::Action& action) {
  test.require(Capability::tag_objects);
  test.at("label", [](Call& call) { label(call.text(0), call.object(1)); });
  test.at("walk", action);
}

inline bool add_walk_tests(const std::string& name, std::string_view rule,
                           std::vector<Trait> traits, void (*body)(const Generation&)) {
  add_test("heap/" + name, rule, traits,
           [body](Test& test) { at_walk(test, [body] { body(current); }); });
  traits.insert(traits.end(), {spec("Heap_1_0"), expected(name)});
  std::erase_if(traits, [](const Trait& trait) { return trait.key == also_virtual().key; });
  return add_test("heap/" + name + "_legacy", words(rule, "(heap 1.0)"), traits,
                  [body](Test& test) { at_walk(test, [body] { body(legacy); }); });
}

/// Adds NAME and NAME_legacy. The traits must name the program. The body runs at the scenario's
/// "walk", and has the generation as `walks`.
#define CTS_WALK_TEST(name, rule, ...)                         \
  static void name##_body(const Generation& walks);            \
  [[maybe_unused]] static const bool name##_is_added =         \
      add_walk_tests(#name, rule, {__VA_ARGS__}, name##_body); \
  static void name##_body(const Generation& walks)
