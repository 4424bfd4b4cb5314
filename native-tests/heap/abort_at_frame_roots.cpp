#include "walk_tests.hpp"

CTS_WALK_TEST(abort_at_frame_roots, "No callback follows one that aborts at a root in a frame",
              spec("jvmtiHeapVisitControl"), program("FrameRoots")) {
  label("in agent", jni()->NewIntArray(1));
  for (const char* name : {"in agent", "in Java", "in native"}) {
    std::optional<bool> goes_on;
    walks.from_roots().visit([&, tag = tag_of(name)](const Report& report) {
      if (!goes_on && report.tag == tag) {
        goes_on = false;
        return Control::abort;
      }
      goes_on = goes_on ? std::optional(true) : std::nullopt;
      return Control::skip;
    });
    say("goes on after the root", name, "=", goes_on);
  }
}
