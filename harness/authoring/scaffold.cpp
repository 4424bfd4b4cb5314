#include "authoring/scaffold.hpp"

#include <cctype>

#include "authoring/template.hpp"
#include "support/input_error.hpp"
#include "trace/trace.hpp"

namespace cts {
namespace {

bool is_made_of(const std::string& word, std::string_view further_letters) {
  const std::string letters = "abcdefghijklmnopqrstuvwxyz0123456789" + std::string(further_letters);
  return !word.empty() && std::islower(static_cast<unsigned char>(word.front())) != 0 &&
         word.find_first_not_of(letters) == std::string::npos;
}

bool is_java_keyword(const std::string& word) {
  return contains(split("abstract assert boolean break byte case catch char class const continue "
                        "default do double else enum extends false final finally float for goto "
                        "if implements import instanceof int interface long native new null "
                        "package private protected public return short static strictfp super "
                        "switch synchronized this throw throws transient true try void volatile "
                        "while",
                        " "),
                  word);
}

std::string class_name_for(const std::string& test_name) {
  Strings words = split(test_name, "_");
  for (std::string& word : words) {
    word.front() = static_cast<char>(std::toupper(word.front()));
  }
  return join(words, "");
}

std::string string_literal(const std::string& text) {
  if (text.find_first_of("\t\n") != std::string::npos) {
    throw InputError(fmt::format("a test cannot hold the tab or newline in '{}'", text));
  }
  std::string literal = "\"";
  for (const char letter : text) {
    literal.append(letter == '"' || letter == '\\' ? 1 : 0, '\\').push_back(letter);
  }
  return literal + '"';
}

std::string traits_for(const RecordedProgram& program) {
  Strings traits;
  for (const Event event : program.filter.chosen_events()) {
    traits.push_back(fmt::format("spec(\"{}\")", info(event).name));
  }
  if (program.release > 8) {
    traits.push_back(fmt::format("since({})", program.release));
  }
  if (program.exit_status != 0) {
    traits.push_back(fmt::format("exit_status({})", program.exit_status));
  }
  traits.push_back(fmt::format("main_class({})", string_literal(program.main_class)));
  for (const std::string& argument : program.arguments) {
    traits.push_back(fmt::format("main_argument({})", string_literal(argument)));
  }
  return join(traits, ",\n         ");
}

}  // namespace

Scaffold::Scaffold(const Suite& suite, fs::path root, const std::string& test_name)
    : suite_(suite),
      root_(std::move(root)),
      area_(cut(test_name, "/").first),
      name_(cut(test_name, "/").second) {
  if (!is_made_of(area_, "") || !is_made_of(name_, "_")) {
    throw InputError(fmt::format(
        "'{}' is not like methods/return_values: lower-case words, and one of them for the area",
        test_name));
  }
  if (is_java_keyword(area_) || area_ == "java" || area_ == "cts") {
    throw InputError(fmt::format("an area is a Java package, which cannot be named {}", area_));
  }
  if (suite.find(test_name) != nullptr) {
    throw InputError(fmt::format("the suite has a test {} already", test_name));
  }
  if (!fs::exists(root_ / "CMakeLists.txt")) {
    files_["CMakeLists.txt"] =
        fill_template(suite_, "test/CMakeLists.txt.in", {{"SOURCES", suite_.folder() / "sources"}});
  }
}

fs::path Scaffold::native_file() const {
  return fs::path("native-tests") / area_ / (name_ + ".cpp");
}

fs::path Scaffold::expected_file() const {
  return fs::path("expected") / area_ / (name_ + ".trace");
}

void Scaffold::add_example() {
  const std::string class_name = class_name_for(name_);
  const Blanks blanks{{"AREA", area_}, {"NAME", name_}, {"CLASS", class_name}};
  files_[native_file()] = fill_template(suite_, "test/example.cpp.in", blanks);
  files_[fs::path("java-tests") / area_ / (class_name + ".java")] =
      fill_template(suite_, "test/Example.java.in", blanks);
  files_[expected_file()] = fill_template(suite_, "test/example.trace.in", blanks);
}

void Scaffold::add_program(const RecordedProgram& program) {
  const Trace trace = read_trace(TraceReader(program.filter.output));
  if (!trace.has("finished") || trace.sections.empty()) {
    throw InputError(trace.sections.empty() ? "the program caused none of the chosen events"
                                            : "the JVM ended before its VMDeath event");
  }
  Strings events;
  for (const Event event : program.filter.chosen_events()) {
    events.emplace_back(info(event).name);
  }
  std::ranges::sort(events);
  files_[expected_file()] =
      fmt::format("{}\n# Recorded on {}. Check each line against the specification.\n",
                  format_as_expected(trace, events), printable(program.jvm_title));

  ProgramFilter filter = program.filter;
  filter.output.clear();
  files_[native_file()] = fill_template(suite_, "test/recorded.cpp.in",
                                        {{"NAME", name_},
                                         {"CLASS", program.main_class},
                                         {"TRAITS", traits_for(program)},
                                         {"OPTIONS", string_literal(filter.to_agent_options())}});
  const std::string release = program.release > 8 ? fmt::format("java{}", program.release) : "";
  files_[fs::path("java-tests") / area_ / release / program.source.filename()] =
      without_byte_order_mark(read_file(program.source));
}

std::vector<fs::path> Scaffold::write() const {
  std::vector<fs::path> paths;
  for (const auto& [path, content] : files_) {
    paths.push_back(root_ / path);
    // Several tests may share a program.
    if (fs::exists(paths.back()) && read_file(paths.back()) != content) {
      throw InputError(fmt::format("{} exists, so nothing was written", paths.back().string()));
    }
  }
  for (const auto& [path, content] : files_) {
    write_new_file(root_ / path, content);
  }
  return paths;
}

}  // namespace cts
