#include "changes.hpp"

CHANGE_TEST(kept_state, "A change runs no initializer, and fields keep their values and IDs") {
  static jfieldID field = nullptr;
  test.at("look up", [](Call& call) { field = find_field(call.klass(), "wide").id; });
  test.at("read by ID", [](Call& call) { call.answer(jni()->GetLongField(call.object(), field)); });
  test.at("read constant", [](Call& call) {
    call.answer(jni()->GetStaticIntField(call.klass(), find_field(call.klass(), "CONSTANT").id));
  });
}
