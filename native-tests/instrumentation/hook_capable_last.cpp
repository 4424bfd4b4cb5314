#include "testing/class_data.hpp"
#include "testing/cts.hpp"

CTS_TEST(hook_capable_last, "Environments that can retransform get the hook after all that cannot",
         spec("ClassFileLoadHook"), program("HookChain")) {
  for (const char stamp : {'A', 'b', 'C', 'd'}) {
    Environment& env = Environment::create({stamp});
    if (stamp == 'A' || stamp == 'C') {
      env.require(Capability::retransform_classes);
    }
    stamp_classes(env, stamp);
  }
}
