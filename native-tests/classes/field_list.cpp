#include "testing/cts.hpp"
#include "testing/members.hpp"

CTS_TEST(field_list,
         "GetClassFields gives the declared fields of every kind, in the order of the class file",
         spec("GetClassFields"), program("EachMember")) {
  test.at("list", [](Call& call) {
    say(call.klass());
    for (const Field field : fields_of(call.klass(), jvmti())) {
      say(field, jvmti().GetFieldName(field).signature);
    }
  });
}
