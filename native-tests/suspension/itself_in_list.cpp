#include "self_suspension.hpp"

CTS_TEST(itself_in_list, "A thread in its own list returns from the call only when it is resumed",
         spec("SuspendThreadList"), also_virtual()) {
  offer_self_suspension(test,
                        [](Call& call) { return show(jvmti().SuspendThreadList(call.objects())); });
}
