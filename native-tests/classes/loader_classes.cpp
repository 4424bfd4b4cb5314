#include "listings.hpp"

CTS_TEST(loader_classes,
         "GetClassLoaderClasses lists what a loader has defined or initiated, once each, and "
         "nothing else",
         spec("GetClassLoaderClasses")) {
  offer_listings(test);
  test.at("list", [](Call& call) {
    const Listing listing(jvmti().GetClassLoaderClasses(call.object()));
    // A VM may create array classes before they are needed.
    say(call.object(), listing.those([](jclass klass) {
      return is_own(klass) && !bookkeeping().IsArrayClass(klass);
    }),
        "repeated", listing.repeated());
  });
}
