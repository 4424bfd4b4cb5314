#include "testing/cts.hpp"

CTS_TEST(names, "The names of threads and groups come whole, in modified UTF-8",
         spec("jvmtiThreadInfo.name"), spec("jvmtiThreadGroupInfo.name"), spec("mUTF")) {
  static constexpr auto abridged = [](const std::string& name) {
    return words(name.size(), "bytes",
                 in_quotes(name.substr(name.size() > 12 ? name.size() - 4 : 0)));
  };
  test.at("name", [](Call& call) {
    say("thread", abridged(jvmti().GetThreadInfo(call.object(0)).name), "group",
        abridged(jvmti().GetThreadGroupInfo(call.object(1)).name));
  });
}
