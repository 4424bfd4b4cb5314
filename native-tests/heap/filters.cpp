#include "walk_tests.hpp"

/// Untagged objects show no name, so the scenario's are known by these numbers.
static std::optional<std::string> specimen_in(const Report& report) {
  const jlong mark = report.item == Item::primitive_field
                         ? (report.value.type == 'I' ? report.value.bits.i - jlong{0x5eed'0000} : 0)
                         : report.length.value_or(0) - (report.item == Item::string ? 7200 : 7100);
  if (mark != 1 && mark != 2) {
    return std::nullopt;
  }
  return mark == 1 ? "tagged" : "untagged";
}

static void say_what_passes(Walk& walk) {
  const std::map<jint, std::string> names{{JVMTI_HEAP_FILTER_TAGGED, "tagged"},
                                          {JVMTI_HEAP_FILTER_UNTAGGED, "untagged"},
                                          {JVMTI_HEAP_FILTER_CLASS_TAGGED, "class-tagged"},
                                          {JVMTI_HEAP_FILTER_CLASS_UNTAGGED, "class-untagged"}};
  std::string heading = "without";
  for (const auto& [flag, name] : names) {
    heading = words(heading, (walk.filter & flag) != 0 ? name : "");
  }
  std::map<std::string, std::multiset<Item>> passed;
  walk.visit([&](const Report& report) {
    if (const auto specimen = specimen_in(report)) {
      const bool is_value = value_items.contains(report.item);
      passed[*specimen].insert(is_value ? report.item : Item::object);
    }
    return Control::follow;
  });
  for (const auto& [specimen, items] : passed) {
    heading = words(heading, "|", specimen, std::vector(items.begin(), items.end()));
  }
  say(heading, passed.empty() ? "| nothing" : "");
}

CTS_TEST(filters, "The filter flags limit what is reported, and not what is visited",
         spec("jvmtiHeapFilter"), spec("FollowReferences.heap_filter"),
         spec("IterateThroughHeap.heap_filter")) {
  at_walk(test, [] {
    constexpr jint tagged = JVMTI_HEAP_FILTER_TAGGED;
    constexpr jint untagged = JVMTI_HEAP_FILTER_UNTAGGED;
    constexpr jint class_tagged = JVMTI_HEAP_FILTER_CLASS_TAGGED;
    constexpr jint class_untagged = JVMTI_HEAP_FILTER_CLASS_UNTAGGED;
    in_turn({current.from_object(object_named("start")), current.whole_heap()}, [](Walk& walk) {
      say(jvmti().GetTag(find_class("Node")) != 0 ? "the classes are tagged"
                                                  : "the classes are untagged");
      for (const jint filter : {tagged, untagged, class_tagged, class_untagged, tagged | untagged,
                                tagged | class_tagged, untagged | class_untagged}) {
        walk.filter = filter;
        say_what_passes(walk);
      }
    });
  });
}
