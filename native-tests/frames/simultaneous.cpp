#include "stacks.hpp"

CTS_TEST(simultaneous, "The stacks of running threads are all taken at one moment",
         spec("GetAllStackTraces"), spec("GetThreadListStackTraces")) {
  test.at("sample", [](Call& call) {
    jmethodID with_turn = find_method("Simultaneous.withTurn");
    const auto is_impossible = [&](const std::vector<StackInfo>& entries) {
      return std::ranges::count_if(entries, [&](const StackInfo& entry) {
               return std::ranges::count(entry.frames, with_turn, &Location::method) > 0;
             }) > 1;
    };
    jint of_all = 0;
    jint of_list = 0;
    for (jint sample = 0; sample < 50; ++sample) {
      const LocalFrame frame;
      of_all += is_impossible(jvmti().GetAllStackTraces(16)) ? 1 : 0;
      of_list += is_impossible(jvmti().GetThreadListStackTraces(call.objects(), 16)) ? 1 : 0;
    }
    say("impossible samples:", of_all, "of all threads and", of_list, "of the list");
  });
}
