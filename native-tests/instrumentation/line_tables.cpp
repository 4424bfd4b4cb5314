#include "rewriting.hpp"

CTS_TEST(line_tables,
         "The line table of an instrumented method maps its new locations to the old lines",
         spec("bci"), spec("GetLineNumberTable"), library("asm.jar")) {
  test.require(Capability::get_line_numbers);
  rewrite(test, jvmti(), "Tabled", "AllocationRewriter.trackWithEntries");
  test.at("site", [] {});
  test.at("look", [] {
    const Location caller = jvmti().GetFrameLocation(nullptr, 1);
    jvmtiLineNumberEntry nearest{-1, -1};
    for (const jvmtiLineNumberEntry& entry : jvmti().GetLineNumberTable(caller.method)) {
      if (entry.start_location <= caller.index && entry.start_location > nearest.start_location) {
        nearest = entry;
      }
    }
    say("line", nearest.line_number);
  });
}
