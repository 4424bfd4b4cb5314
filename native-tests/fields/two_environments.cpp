#include "watches.hpp"

// A VM may grant each of the two capabilities to one environment only.
CTS_TEST(two_environments, "A field event goes only to the environment that has enabled it",
         spec("environments"), spec("enablingevents"), program("EventArguments")) {
  Environment& idle = Environment::create("idle");
  Environment& writes = Environment::create("writes");
  Environment& reads = Environment::create("reads");
  idle.print(Event::FieldAccess);
  idle.print(Event::FieldModification);
  writes.require(Capability::generate_field_modification_events);
  writes.print(Event::FieldAccess);
  writes.trace(Event::FieldModification);
  reads.require(Capability::generate_field_access_events);
  reads.trace(Event::FieldAccess);
  reads.print(Event::FieldModification);
  test.set_up([&writes, &reads] {
    for (const Field field : fields_of(find_class("Counter"))) {
      watch(field, writes);
      watch(field, reads);
    }
  });
}
