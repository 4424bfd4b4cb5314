#include "testing/delivery.hpp"

#include "testing/cts.hpp"

[[maybe_unused]] static const bool delivery_is_added =
    add_delivery_tests("exceptions/throw_",
                       {Event::Exception, Capability::generate_exception_events}) &&
    add_delivery_tests("exceptions/catch_",
                       {Event::ExceptionCatch, Capability::generate_exception_events});
