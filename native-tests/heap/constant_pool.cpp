#include "walk_tests.hpp"

static void say_constants(const std::vector<Walk>& walks) {
  in_turn(walks, [](Walk& walk) {
    say_each(walk.run([start = tag_of("start")](const Report& report) {
      return report.kind == JVMTI_HEAP_REFERENCE_CONSTANT_POOL && report.referrer_tag == start &&
             report.tag != 0 && report.tag != start;
    }));
  });
}

CTS_WALK_TEST(constant_pool, "A class reports its resolved strings and classes with their indices",
              spec("jvmtiHeapReferenceInfoConstantPool"), program("ConstantPool")) {
  say_constants(walks.following());
}

CTS_TEST(constant_pool_method_type, "A resolved method type is an entry of the constant pool too",
         spec("JVMTI_HEAP_REFERENCE_CONSTANT_POOL")) {
  at_walk(test, [] { say_constants({current.from_object(object_named("start"))}); });
}
