#include "class_events.hpp"
#include "status.hpp"

CTS_TEST(event_stages,
         "The hook, ClassLoad and ClassPrepare come in that order, and at the last the members are "
         "there",
         spec("ClassLoad"), spec("ClassPrepare"), spec("GetClassStatus")) {
  test.trace(Event::ClassFileLoadHook);
  trace_class_events(test);
  test.on<ClassLoad>([](const ClassLoad& event) {
    say("by", jvmti().GetClassLoader(event.klass), "with the status",
        status_of(event.klass, ~JVMTI_CLASS_STATUS_VERIFIED));
  });
  test.on<ClassPrepare>([](const ClassPrepare& event) {
    say("with the status", status_of(event.klass, ~JVMTI_CLASS_STATUS_VERIFIED));
    say("fields", fields_of(event.klass, jvmti()));
    say("methods", sorted(jvmti().GetClassMethods(event.klass)));
    say("interfaces", sorted(jvmti().GetImplementedInterfaces(event.klass)));
  });
}
