#include "walk_tests.hpp"

CTS_TEST(referrer_tags, "A callback can change the referrer's tag, and later ones see the change",
         spec("jvmtiHeapReferenceCallback.referrer_tag_ptr"), program("Graph")) {
  at_walk(test, [] {
    const Walk walk = current.from_object(object_named("start"));
    std::vector<std::string> aliased;
    walk.visit([&](const Report& report) {
      if (is_about_labelled(report) && report.tag_ptr == report.referrer_tag_ptr) {
        aliased.push_back(label_of(report.tag));
      }
      return Control::follow;
    });
    say("both pointers are the same for", aliased);

    constexpr jlong counter = jlong{1} << 40;
    for (const char* name : {"start", "twice", "join", "array"}) {
      jvmti().SetTag(object_named(name), counter);
    }
    jvmti().SetTag(object_named("leaf"), 0);
    walk.visit([fork = tag_of("fork"), text = tag_of("text")](const Report& report) {
      if (report.referrer_tag >> 8 == counter >> 8) {
        ++*report.referrer_tag_ptr;
      } else if (report.referrer_tag == fork) {
        *report.referrer_tag_ptr = 0;
      } else if (report.item == Item::reference && report.tag == text) {
        *report.referrer_tag_ptr = -counter;
      }
      return Control::follow;
    });
    for (const char* name : {"start", "twice", "join", "array"}) {
      say(name, "counted", jvmti().GetTag(object_named(name)) - counter, "references");
    }
    say("fork was cleared to", jvmti().GetTag(object_named("fork")));
    say("leaf was set to", jvmti().GetTag(object_named("leaf")));
  });
}
