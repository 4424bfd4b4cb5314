#include "rewriting.hpp"

CTS_TEST(handlers,
         "The handlers of an instrumented method catch the same exceptions at the new locations",
         spec("bci"), spec("Exception"), spec("ExceptionCatch"), library("asm.jar")) {
  test.require(Capability::generate_exception_events);
  rewrite(test, jvmti(), "Guarded", "AllocationRewriter.trackWithEntries");
  test.at("site", [] {});
  test.trace(Event::Exception);
  test.trace(Event::ExceptionCatch);
}
