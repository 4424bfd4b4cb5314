#include "authoring/needed_sources.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "support/input_error.hpp"

namespace cts {
namespace {

using Words = std::set<std::string, std::less<>>;

Strings identifiers_in(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_'; }, ' ');
  return split(text, " ");
}

/// A source is needed once a needed one mentions any of its names.
struct Source {
  fs::path path_in_reproducer;
  fs::path file;
  Words names;
  Words mentions;
  /// Those that it defines with a macro such as CTS_TEST.
  Words tests;
};

void read_includes(const std::string& text, Words& mentions) {
  for (const std::string& line : split(text, "\n")) {
    if (line.starts_with("#include \"")) {
      mentions.emplace(fs::path(split(line, "\"").at(1)).filename());
    }
  }
}

/// A C++ file goes by its header and by the classes whose native methods it defines.
Source read_source(const fs::path& file, const fs::path& path_in_reproducer) {
  const std::string text = read_file(file);
  const Strings words = identifiers_in(text);
  Source source{path_in_reproducer, file, {}, {words.begin(), words.end()}, {}};
  const bool is_java = file.extension() == ".java" || file.extension() == ".jasm";
  source.names.emplace(is_java ? file.stem() : file.filename().replace_extension(".hpp"));
  for (std::size_t i = 0; i + 2 < words.size(); ++i) {
    if (words[i] == "CTS_NATIVE") {
      source.names.insert(words[i + 1]);
    } else if (words[i].ends_with("_TEST")) {
      source.tests.insert(words[i + 1]);
    } else if (file.extension() == ".jasm" && (words[i] == "class" || words[i] == "interface")) {
      // Its package may come first.
      source.names.insert(words[i + (std::islower(words[i + 1].front()) != 0 ? 2 : 1)]);
    }
  }
  read_includes(text, source.mentions);
  return source;
}

std::vector<Source> read_area(const fs::path& suite, const std::string& area) {
  std::vector<Source> sources;
  for (const char* tree : {"native-tests", "java-tests"}) {
    const fs::path folder = suite / "sources" / tree / area;
    std::error_code missing;
    for (const fs::path& file : fs::recursive_directory_iterator(folder, missing)) {
      if (fs::is_regular_file(file)) {
        sources.push_back(read_source(file, file.lexically_relative(suite / "sources")));
      }
    }
  }
  return sources;
}

/// Whether the file may make a test of this name from a table, or as a variant of another.
bool may_generate(const Source& source, const std::string& name) {
  return source.tests.empty() ||
         std::ranges::any_of(source.mentions,
                             [](const auto& word) { return matches_glob("add_*test*", word); }) ||
         std::ranges::any_of(source.tests,
                             [&](const auto& test) { return name.starts_with(test + '_'); });
}

std::vector<const Source*> registering_sources(const std::vector<Source>& sources,
                                               const Test& test) {
  const std::string name(cut(cut(test.name, "/").second, ".").first);
  std::vector<const Source*> generators;
  for (const Source& source : sources) {
    if (source.tests.contains(name)) {
      return {&source};
    }
    if (source.file.extension() == ".cpp" && may_generate(source, name)) {
      generators.push_back(&source);
    }
  }
  if (generators.empty()) {
    throw InputError(fmt::format("the suite lacks the sources of {}", test.name));
  }
  return generators;
}

std::vector<const Source*> reachable(std::vector<const Source*> needed, Words& mentions,
                                     const std::vector<Source>& sources) {
  for (std::size_t next = 0; next < needed.size(); ++next) {
    mentions.insert(needed[next]->mentions.begin(), needed[next]->mentions.end());
    for (const Source& source : sources) {
      if (std::ranges::any_of(source.names,
                              [&](const std::string& name) { return mentions.contains(name); })) {
        add_once(needed, &source);
      }
    }
  }
  return needed;
}

}  // namespace

std::map<fs::path, fs::path> files_needed_by(const Test& test, const Suite& suite) {
  const std::string area(cut(test.name, "/").first);
  const fs::path own_suite = test.agent.parent_path().parent_path();
  const std::vector<Source> sources = read_area(own_suite, area);
  const Strings main_words = identifiers_in(join(test.main, " "));
  Words mentions(main_words.begin(), main_words.end());

  std::map<fs::path, fs::path> files;
  Words assembled;
  for (const Source* source : reachable(registering_sources(sources, test), mentions, sources)) {
    files[source->path_in_reproducer] = source->file;
    if (source->file.extension() == ".jasm") {
      assembled.insert(source->names.begin(), source->names.end());
    }
  }
  const fs::path classes = own_suite / "classes" / area;
  for (const fs::path& file : fs::recursive_directory_iterator(classes)) {
    const Strings words = identifiers_in(file.stem());
    if (file.extension() == ".class" && !words.empty() && assembled.contains(words.front())) {
      files["assembled" / file.lexically_relative(classes)] = file;
    }
  }

  Strings parts{"agent", "bytecode", "java", "spec", "testing"};
  if (mentions.contains("recorded_test.hpp")) {
    append(parts, {"filter", "observer", "recorder"});
  }
  for (const std::string& part : parts) {
    for (const fs::path& file : files_ending_in(suite.folder() / "sources/harness" / part, "")) {
      if (fs::is_regular_file(file) && file.filename() != "CMakeLists.txt") {
        files[fs::path("harness") / part / file.filename()] = file;
      }
    }
  }
  for (const fs::path& file : files_ending_in(suite.folder() / "sources/include", ".h")) {
    files["include" / file.filename()] = file;
  }
  if (mentions.contains("objectweb")) {
    files["lib/asm.jar"] = suite.folder() / "tools/asm.jar";
  }
  for (const fs::path entry : test.class_path) {
    if (entry.extension() == ".jar") {
      files["lib" / entry.filename()] = entry;
    }
  }
  return files;
}

}  // namespace cts
