#include "rewriting.hpp"

CTS_TEST(entry_sites,
         "An entry tracker's site index maps to the class, method and location of its caller",
         spec("bci"), spec("GetFrameLocation"), library("asm.jar"), program("EntryTracker")) {
  rewrite(test, jvmti(), "Tracked", "EntryRewriter.withSites");
  report_sites(test);
}
