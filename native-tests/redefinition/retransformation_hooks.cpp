#include "stamping.hpp"

CTS_TEST(retransformation_hooks,
         "Retransformation reuses what incapable environments did, and asks the capable ones anew",
         spec("RetransformClasses"), spec("ClassFileLoadHook.class_being_redefined"),
         spec("ClassFileLoadHook.loader"), spec("ClassFileLoadHook.protection_domain")) {
  Environment& first = capable_environment("first");
  Environment& incapable = Environment::create("incapable");
  Environment& second = capable_environment("second");
  // Whether or not it is granted, the capability comes too late to make the environment capable.
  incapable.enable(Event::ClassFileLoadHook);
  incapable.disable(Event::ClassFileLoadHook);
  error_of([&] { incapable.AddCapabilities(Capability::retransform_classes); });
  stamp_on_request(test, {&first, &incapable, &second});
  retransform_on_request(test);
  test.at("disable", [&first, &incapable] {
    first.disable(Event::ClassFileLoadHook);
    incapable.disable(Event::ClassFileLoadHook);
  });
}
