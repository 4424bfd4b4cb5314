#include "testing/cts.hpp"

CTS_TEST(racing_threads,
         "Each of many classes sends each event once when several threads race to load it",
         spec("ClassLoad"), spec("ClassPrepare"), also_virtual()) {
  static std::array<std::atomic<jint>, 1100> loads;
  static std::array<std::atomic<jint>, loads.size()> prepares;
  const auto count_in = [](auto& counts) {
    return [&counts](const auto& event) {
      constexpr std::string_view member = "Kind$1";
      if (const std::string name = class_name(event.klass); name.starts_with(member)) {
        ++counts.at(std::stoul(name.substr(member.size())));
      }
    };
  };
  test.on<ClassLoad>(count_in(loads));
  test.on<ClassPrepare>(count_in(prepares));
  test.after([] {
    say("loaded once:", std::count(loads.begin(), loads.end(), 1));
    say("prepared once:", std::count(prepares.begin(), prepares.end(), 1));
  });
}
