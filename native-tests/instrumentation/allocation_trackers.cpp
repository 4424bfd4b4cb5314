#include "rewriting.hpp"

CTS_TEST(
    allocation_trackers,
    "A tracker after new, newarray, anewarray and multianewarray gets each object and its site",
    spec("bci"), spec("ClassFileLoadHook.new_class_data"), library("asm.jar")) {
  rewrite(test, jvmti(), "Allocating", "AllocationRewriter.track");
  report_sites(test);
  test.cold_and_warm(2'000);
}
