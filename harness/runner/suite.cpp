#include "runner/suite.hpp"

#include <dlfcn.h>

#include <algorithm>

#include "support/input_error.hpp"

namespace cts {
namespace {

// The library stays loaded, because its static objects are not made to be destroyed.
std::string describe_tests(const fs::path& agent) {
  void* library = dlopen(agent.c_str(), RTLD_LAZY | RTLD_LOCAL);
  void* describe = library != nullptr ? dlsym(library, "cts_describe_tests") : nullptr;
  if (describe == nullptr) {
    throw InputError(fmt::format("cannot list the tests of an area: {}", dlerror()));
  }
  return reinterpret_cast<const char* (*)()>(describe)();
}

Test parse_test(const std::string& line, const std::string& area, const fs::path& suite,
                const fs::path& main_suite) {
  const Strings fields = split(line, "\t");
  Test test;
  test.name = fields.at(0);
  test.agent = suite / "agents" / (area + ".so");
  test.class_path = {main_suite / "classes/cts", suite / "classes" / area};
  for (const std::string& field : fields) {
    const auto [key, value] = cut(field, "=");
    if (key == "rule") {
      test.rule = value;
    } else if (key == "spec") {
      test.spec.emplace_back(value);
    } else if (key == "program") {
      test.main = test.main.empty() ? Strings{"cts.Main", std::string(value)} : test.main;
    } else if (key == "main") {
      test.main = {std::string(value)};
    } else if (key == "argument") {
      test.main.emplace_back(value);
    } else if (key == "expected") {
      const std::string folder = contains(value, '/') ? "" : area;
      test.expected = suite / "expected" / folder / fmt::format("{}.trace", value);
    } else if (key == "level") {
      test.is_recommended = value == "recommended";
    } else if (key == "since") {
      test.since = parse_number(value).value_or(0);
    } else if (key == "exit") {
      test.exit_status = parse_number(value).value_or(0);
    } else if (key == "option") {
      test.options.emplace_back(value);
    } else if (key == "library") {
      test.class_path.push_back(main_suite / "tools" / value);
    }
  }
  return test;
}

}  // namespace

Strings Test::arguments(const fs::path& trace_file) const {
  Strings words = options;
  append(words, {fmt::format("-agentpath:{}={}{}{}", agent.string(), name,
                             trace_file.empty() ? "" : ",", trace_file.string()),
                 "-cp", join(class_path, ":")});
  append(words, main);
  return words;
}

std::string suite_version() { return CTS_VERSION; }

Suite::Suite(const Strings& vendor_folders)
    : folder_(fs::canonical("/proc/self/exe").parent_path().parent_path() / "lib/jvmti-cts") {
  if (!fs::is_directory(folder_)) {
    throw InputError(fmt::format("the suite is missing from {}", folder_.string()));
  }
  for (const fs::path given : vendor_folders) {
    const fs::path built = fs::is_directory(given / "agents") ? given : given / "build";
    if (!fs::is_directory(built / "agents")) {
      throw InputError(
          fmt::format("{} is not a built suite: it has no folder 'agents'", given.string()));
    }
    add_once(suites_, fs::canonical(built));
  }
  for (const fs::path& suite : suites_) {
    if (suite.native().find_first_of(":=") != std::string::npos) {
      throw InputError(fmt::format("a JVM cannot load a suite from {}, because of the ':' or '='",
                                   suite.string()));
    }
    for (const fs::path& agent : files_ending_in(suite / "agents", ".so")) {
      area_folders_.emplace(agent.stem(), suite);
    }
  }
}

Strings Suite::areas() const {
  Strings names;
  for (const auto& [area, suite] : area_folders_) {
    add_once(names, area);
  }
  return names;
}

const std::vector<Test>& Suite::tests_of(const std::string& area) const {
  if (!loaded_.contains(area)) {
    std::vector<Test> tests;
    for (auto [entry, end] = area_folders_.equal_range(area); entry != end; ++entry) {
      const fs::path& suite = entry->second;
      for (const auto& line : split(describe_tests(suite / "agents" / (area + ".so")), "\n")) {
        tests.push_back(parse_test(line, area, suite, folder_));
      }
    }
    std::ranges::sort(tests, {}, &Test::name);
    if (const auto twin = std::ranges::adjacent_find(tests, {}, &Test::name); twin != tests.end()) {
      throw InputError(fmt::format("two tests are named {}", twin->name));
    }
    loaded_[area] = std::move(tests);
  }
  return loaded_.at(area);
}

const Test* Suite::find(const std::string& name) const {
  const std::vector<Test>& tests = tests_of(std::string(cut(name, "/").first));
  const auto test = std::ranges::lower_bound(tests, name, {}, &Test::name);
  return test != tests.end() && test->name == name ? &*test : nullptr;
}

RecordedResults Suite::known_deviations_of(const std::string& area) const {
  RecordedResults entries;
  for (const fs::path& suite : suites_) {
    append(entries, read_known_deviations(suite / "expected" / area));
  }
  return entries;
}

RecordedResults Suite::all_known_deviations() const {
  RecordedResults entries;
  for (const fs::path& suite : suites_) {
    for (const fs::path& area : files_ending_in(suite / "expected", "")) {
      append(entries, read_known_deviations(area));
    }
  }
  return entries;
}

}  // namespace cts
