#include "walk_tests.hpp"

CTS_TEST(walk_after_redefinition, "Tags and fields are reported as before once a class is replaced",
         spec("RetransformClasses"), spec("FollowReferences"), program("Graph")) {
  test.require(Capability::retransform_classes);
  at_walk(test, [] {
    jvmti().RetransformClasses({class_labelled("Node")});
    say("the class's tag:", label_of(jvmti().GetTag(class_labelled("Node"))));
    in_turn(current.all(), [](Walk& walk) {
      say_each(walk.run([leaf = tag_of("leaf")](const Report& report) {
        return is_about_labelled(report) && (report.tag == leaf || report.referrer_tag == leaf);
      }));
    });
  });
}
