#include "watches.hpp"

// A VM may grant each of the two capabilities to one environment only.
CTS_TEST(two_environments, "A field event goes only to the environment that has enabled it",
         spec("environments"), spec("enablingevents"), program("EventArguments")) {
  Environment& idle = Environment::create("idle");
  Environment& writes = Environment::create("writes");
  Environment& reads = Environment::create("reads");
  writes.require(Capability::generate_field_modification_events);
  reads.require(Capability::generate_field_access_events);
  for (Environment* env : {&idle, &writes, &reads}) {
    env->print(Event::FieldAccess);
    env->print(Event::FieldModification);
  }
  test.set_up([&idle, &writes, &reads] {
    for (const Field field : fields_of(find_class("Counter"))) {
      watch(field, writes);
      watch(field, reads);
    }
    writes.enable(Event::FieldModification);
    reads.enable(Event::FieldAccess);
    idle.disable(Event::FieldModification);
    idle.disable(Event::FieldAccess);
  });
}
