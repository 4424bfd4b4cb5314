#include "walk_tests.hpp"

CTS_TEST(unlinked_class, "A class that is loaded but not yet linked reports its references too",
         spec("FollowReferences")) {
  at_walk(test, [] {
    say_each(current.from_object(object_named("start"))
                 .run([unused = tag_of("Unused")](const Report& report) {
                   return is_about_labelled(report) &&
                          (report.referrer_tag == unused ||
                           (report.tag == unused && report.referrer_tag != 0));
                 }));
  });
}
