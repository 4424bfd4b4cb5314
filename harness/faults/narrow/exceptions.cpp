// Narrow faults of Exception and ExceptionCatch.
#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

bool is_thrown_by_athrow(Call& call) {
  return opcode_at(method_of(call), call.in<jlocation>("location")) == Opcode::athrow;
}

CTS_VARIANTS(exception_faults) {
  const Event thrown = Event::Exception;
  const Condition is_uncaught = is_null("catch_method");
  const auto is_caught_there = [](Call& call) {
    return call.in<jmethodID>("catch_method") == method_of(call);
  };
  for (const Event event : {thrown, Event::ExceptionCatch}) {
    fault_for(event, "lost-in", {"constructors", "static-initializers", "synchronized-methods"},
              drop);
    for (const std::string type :
         {"NullPointer", "Arithmetic", "ArrayIndexOutOfBounds", "ClassCast", "ArrayStore",
          "NegativeArraySize", "IllegalMonitorState"}) {
      fault(event, "lost-for-" + type + "Exception", has_type("exception", "Ljava/lang/" + type),
            drop);
    }
    for (const std::string type :
         {"StackOverflow", "OutOfMemory", "NoSuchField", "ExceptionInInitializer"}) {
      fault(event, "lost-for-" + type + "Error", has_type("exception", "Ljava/lang/" + type), drop);
    }
  }
  fault(thrown, "lost-in-deep-stacks", deeper_than(500), drop);
  fault(thrown, "handler-location-is-a-signed-short", always,
        alter<jlocation>("catch_location", [](jlocation& at) { at = static_cast<jshort>(at); }));
  fault(Event::ExceptionCatch, "location-is-a-byte", always,
        alter<jlocation>("location", [](jlocation& at) { at &= 0xff; }));
  fault_for(thrown, "lost-in", {"native-methods"}, drop);
  fault_for(thrown, "sent-twice-in", {"native-methods"}, twice);
  fault(thrown, "lost-unless-thrown-by-athrow", unless(is_thrown_by_athrow), drop);
  fault(thrown, "lost-if-uncaught", is_uncaught, drop);
  fault(thrown, "lost-if-caught-in-same-method", is_caught_there, drop);
  fault(
      thrown, "lost-if-thrown-again",
      [](Call& call) {
        static thread_local jint previous = 0;
        const jint hash = hash_of(call, call.in<jobject>("exception"));
        return std::exchange(previous, hash) == hash;
      },
      drop);
  fault(thrown, "handler-is-sought-in-one-frame", unless(is_caught_there), [](Call& call) {
    call.in<jmethodID>("catch_method") = nullptr;
    call.in<jlocation>("catch_location") = 0;
  });
  fault(thrown, "uncaught-has-a-handler", is_uncaught,
        [](Call& call) { call.in<jmethodID>("catch_method") = method_of(call); });
}

}  // namespace
}  // namespace cts::faults
