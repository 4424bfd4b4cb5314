// SetEventCallbacks, on an environment that the agent library does not manage.
#include <cstddef>

#include "testing/cts.hpp"

namespace {

template <char label>
void JNICALL say_class(jvmtiEnv* /*env*/, JNIEnv* /*jni*/, jthread thread, jclass klass) {
  guarded([&] {
    if (concerns_test(ClassLoad{thread, klass})) {
      say("calls", label);
    }
  });
}

void load_a_class(const char* when) {
  say(when);
  call_java("Loading.load");
}

}  // namespace

CTS_TEST(event_callbacks,
         "The table of callbacks is copied, up to its size, and replaced as a whole",
         spec("SetEventCallbacks"), spec("enablingevents"), program("Loading")) {
  test.set_up([] {
    const Jvmti env(new_jvmti_env(), Jvmti::Coverage::measured);
    const auto set = [&](const jvmtiEventCallbacks* table,
                         std::size_t size = sizeof(jvmtiEventCallbacks)) {
      env.check<Function::SetEventCallbacks>(table, static_cast<jint>(size));
    };
    jvmtiEventCallbacks table{};
    table.ClassLoad = say_class<'a'>;
    table.ClassPrepare = say_class<'b'>;
    env.enable(Event::ClassLoad);
    load_a_class("enabled without a callback");
    set(&table);
    load_a_class("one of two is enabled");
    env.enable(Event::ClassPrepare);
    table.ClassLoad = say_class<'c'>;
    load_a_class("the agent's copy is changed");
    set(&table);
    load_a_class("the table is replaced");
    set(&table, offsetof(jvmtiEventCallbacks, ClassPrepare));
    load_a_class("the size ends before the second");
    set(&table, 0);
    load_a_class("the size is zero");
    table.ClassLoad = nullptr;
    set(&table);
    load_a_class("the first entry is null");
    set(nullptr);
    load_a_class("the table is null");
    std::array<jvmtiEventCallbacks, 4> longer{table};
    set(longer.data(), sizeof longer);
    load_a_class("the table is of a later version");
    jvmti().check<Function::SetEventCallbacks>(nullptr, 0);
    load_a_class("another environment's table is null");
    env.disable(Event::ClassPrepare);
    load_a_class("disabled");
  });
}
