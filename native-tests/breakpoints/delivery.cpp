#include "testing/delivery.hpp"

#include "testing/cts.hpp"

static void break_in_source(const Environment& env) {
  // Where environments share their breakpoints, it may be there already.
  env.call<Function::SetBreakpoint>(find_method("Source.provoke"), jlocation{0});
}

[[maybe_unused]] static const bool delivery_is_added = add_delivery_tests(
    "breakpoints/", {Event::Breakpoint, Capability::generate_breakpoint_events, break_in_source});
