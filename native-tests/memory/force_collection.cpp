#include "testing/cts.hpp"

CTS_TEST(force_collection, "Garbage, young or old, is gone when ForceGarbageCollection returns",
         spec("ForceGarbageCollection"), also_virtual()) {
  test.at("is freed",
          [](Call& call) { say(call.text(), "is freed:", object_named(call.text()) == nullptr); });
}
