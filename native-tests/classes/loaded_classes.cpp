#include "listings.hpp"

CTS_TEST(
    loaded_classes,
    "GetLoadedClasses lists each class, interface and array class once, and no primitive class",
    spec("GetLoadedClasses")) {
  offer_listings(test);
  test.after([] {
    const Listing listing(jvmti().GetLoadedClasses());
    say("repeated:", listing.repeated());
    say("without their superclass:", listing.without_their_superclass());
    say("never created:",
        listing.those([](jclass klass) { return class_name(klass) == "Kind$Native"; }));
  });
}
