#include "watches.hpp"

CTS_TEST(clear_every_type,
         "Clearing ends the events of a field of any type, from bytecode and from JNI",
         spec("ClearFieldAccessWatch"), spec("ClearFieldModificationWatch")) {
  static jint accesses;
  static jint modifications;
  test.require(both_watch_capabilities);
  watch_classes(test, {"Values", "Statics"});
  test.on<FieldAccess>([](const FieldAccess&) { ++accesses; });
  test.on<FieldModification>([](const FieldModification&) { ++modifications; });
  test.at("copied", [] {
    say(std::exchange(accesses, 0), "accesses and", std::exchange(modifications, 0),
        "modifications");
  });
  test.at("clear one kind", [] {
    static int round;
    ++round;
    for (const char* name : {"Values", "Statics"}) {
      for (const Field field : fields_of(find_class(name))) {
        if (round == 1) {
          jvmti().ClearFieldAccessWatch(field);
        } else if (round == 2) {
          jvmti().ClearFieldModificationWatch(field);
        }
      }
    }
  });
}
