#include "class_events.hpp"

CTS_TEST(generated_classes, "The class of a proxy and that of a lambda send both events",
         spec("ClassLoad"), spec("ClassPrepare")) {
  record_histories(test);
}
