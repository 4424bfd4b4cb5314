#include "testing/delivery.hpp"

#include "testing/cts.hpp"

[[maybe_unused]] static const bool delivery_is_added =
    add_delivery_tests("steps/", {Event::SingleStep, Capability::generate_single_step_events});
