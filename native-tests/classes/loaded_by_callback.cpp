#include "class_events.hpp"

// Found in advance, since FindClass in a callback may ask the bootstrap loader.
static jmethodID initialize_by_name;

CTS_TEST(loaded_by_callback, "A class that a callback loads sends its own events at once",
         spec("ClassLoad"), spec("ClassPrepare"), spec("eventIntro")) {
  trace_class_events(test);
  const auto load_during = [](const char* outer, const char* inner) {
    return [outer, inner](const auto& event) {
      if (class_name(event.klass) == outer) {
        call_java(initialize_by_name, nullptr, {new_string(inner)});
        say("back in the callback for", outer);
      }
    };
  };
  test.set_up([] { initialize_by_name = find_method("Classes.initialize"); });
  test.on<ClassLoad>(load_during("Announcing", "Kind$Plain"));
  test.on<ClassPrepare>(load_during("Announcing", "Kind$Abstract"));
  test.on<ClassPrepare>(load_during("Kind$Abstract", "Kind$Interface"));
}
