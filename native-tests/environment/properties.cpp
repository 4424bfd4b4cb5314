#include <set>

#include "testing/cts.hpp"

namespace {

std::string property(const std::string& key) {
  std::string value;
  const Error error = error_of([&] { value = jvmti().GetSystemProperty(key.c_str()); });
  return error == Error::NONE ? in_quotes(value) : show(error);
}

bool is_listed(const std::string& key) {
  return std::ranges::count(jvmti().GetSystemProperties(), key) == 1;
}

void on_load_and_live(Test& test, const Test::Action& action) {
  action();
  test.set_up(action);
}

constexpr std::size_t long_value = 5000;

}  // namespace

CTS_TEST(command_line_properties, "A property from the command line is listed and has its value",
         spec("GetSystemProperties"), spec("GetSystemProperty"), program("Idle"),
         option("-Dcts.first=one"), option("-Dcts.empty="), option("-Dcts.marks=a=b, c:d"),
         option("-Dcts.twice=earlier"), option("-Dcts.twice=later"),
         option("-Dcts.long=" + std::string(long_value, 'x')), option("-Dcts.last=end")) {
  on_load_and_live(test, [] {
    for (const char* key : {"cts.first", "cts.empty", "cts.marks", "cts.twice", "cts.last",
                            "cts.absent", "CTS.FIRST", "cts.firs", "cts.first.", ""}) {
      say(in_quotes(key), is_listed(key) ? "listed" : "unlisted", property(key));
    }
    say("a long value is whole:",
        jvmti().GetSystemProperty("cts.long") == std::string(long_value, 'x'));
  });
}

CTS_TEST(listed_properties, "Each key that is listed can be read", spec("GetSystemProperties"),
         spec("GetSystemProperty"), program("Idle")) {
  on_load_and_live(test, [] {
    std::vector<std::string> unreadable = jvmti().GetSystemProperties();
    std::erase_if(unreadable, [](const std::string& key) {
      return error_of([&] { jvmti().GetSystemProperty(key.c_str()); }) == Error::NONE;
    });
    say("listed but unreadable:", sorted(unreadable));
  });
}

CTS_TEST(recommended_properties,
         "The six recommended properties exist, and Java starts with their values",
         spec("GetSystemProperties"), recommended()) {
  on_load_and_live(test, [] {
    for (const char* key : {"java.vm.vendor", "java.vm.version", "java.vm.name", "java.vm.info",
                            "java.library.path", "java.class.path"}) {
      say(key, "listed:", is_listed(key));
    }
  });
  test.at("in Java", [](Call& call) {
    say(call.text(0), "as in Java:", property(call.text(0)) == in_quotes(call.text(1)));
  });
}

CTS_TEST(set_property, "A property that is set in the OnLoad phase is what the VM starts with",
         spec("SetSystemProperty"), spec("onload"), option("-Dcts.longer=a"),
         option("-Dcts.shorter=a long value"), option("-Dcts.emptied=full"),
         option("-Dcts.untouched=as given")) {
  if (jvmti().call<Function::SetSystemProperty>("cts.longer", "b") == Error::NOT_AVAILABLE) {
    unsupported("the JVM's properties from the command line are not writeable");
  }
  std::string buffer = "a much longer value";
  jvmti().SetSystemProperty("cts.longer", buffer.c_str());
  buffer.assign(buffer.size(), '?');
  jvmti().SetSystemProperty("cts.shorter", "s");
  jvmti().SetSystemProperty("cts.emptied", "");
  on_load_and_live(test, [] {
    for (const char* key : {"cts.longer", "cts.shorter", "cts.emptied", "cts.untouched"}) {
      say(key, property(key));
    }
  });
}

CTS_TEST(set_unknown_property, "A property that is not available cannot be set",
         spec("SetSystemProperty"), program("Idle")) {
  say("setting gives", jvmti().call<Function::SetSystemProperty>("cts.absent", "new"));
  say("reading gives", property("cts.absent"));
}

CTS_TEST(probe_property, "A null value sets nothing, and tells whether the property is writeable",
         spec("SetSystemProperty.value_ptr"), program("Idle"), option("-Dcts.given=as given")) {
  std::set<std::string> outcomes;
  for (const char* key : {"cts.given", "java.vm.name", "java.vm.version", "java.class.path"}) {
    std::string before;
    if (error_of([&] { before = jvmti().GetSystemProperty(key); }) == Error::NONE) {
      const Error probed = jvmti().call<Function::SetSystemProperty>(key, nullptr);
      const bool is_unchanged = property(key) == in_quotes(before);
      const Error set = jvmti().call<Function::SetSystemProperty>(key, before.c_str());
      outcomes.insert(
          words(probed == set ? "foretells the result" : words("gives", probed, "for", set),
                is_unchanged ? "and changes nothing" : "and changes the value"));
    }
  }
  for (const std::string& outcome : outcomes) {
    say("a probe", outcome);
  }
  say("a probe of an absent one gives",
      jvmti().call<Function::SetSystemProperty>("cts.absent", nullptr));
}
