#include "testing/delivery.hpp"

#include "testing/cts.hpp"

[[maybe_unused]] static const bool has_delivery_tests =
    add_delivery_tests("classes/load_",
                       {.event = Event::ClassLoad, .capability = {}, .is_costly = true}) &&
    add_delivery_tests("classes/prepare_",
                       {.event = Event::ClassPrepare, .capability = {}, .is_costly = true});
