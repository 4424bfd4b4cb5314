#include "updates.hpp"

CTS_TEST(
    wrong_arguments,
    "A package that the module lacks, and an object that is no module or no loader, are refused",
    spec("AddModuleExports"), spec("AddModuleOpens"), spec("GetNamedModule"), recommended(),
    since(11)) {
  offer_updates(test);
  test.at("GetNamedModule", [](Call& call) {
    say("GetNamedModule", call.object(),
        error_of([&] { jvmti().GetNamedModule(call.object(), "java/lang"); }));
  });
}
