#include "faults/campaign/odds.hpp"

#include <algorithm>
#include <cctype>

namespace cts::faults {
namespace {

constexpr std::string_view catchers_heading = "jvmti-cts catchers 1";

std::string lower_case(std::string text) {
  std::ranges::transform(text, text.begin(), [](unsigned char each) { return std::tolower(each); });
  return text;
}

/// How many words of a fault's name occur in the text, going by their stems.
int shared_words(const std::string& fault, const std::string& text) {
  constexpr std::size_t shortest_word = 4;
  constexpr std::size_t stem = 6;
  const std::string haystack = lower_case(text);
  return static_cast<int>(std::ranges::count_if(
      split(lower_case(std::string(cut(fault, "/").second)), "-_."), [&](const std::string& word) {
        return word.size() >= shortest_word &&
               haystack.find(word.substr(0, std::min(stem, word.size() - word.ends_with('s')))) !=
                   std::string::npos;
      }));
}

}  // namespace

Odds::Odds(fs::path file) : file_(std::move(file)) {
  const Strings lines = fs::exists(file_) ? split(read_file(file_), "\n") : Strings{};
  for (std::size_t i = 1; i < lines.size() && lines[0] == catchers_heading; ++i) {
    const auto [fault, test] = cut(lines[i], " ");
    note_catch(std::string(fault), std::string(test));
  }
}

double Odds::of(const Variant& fault, const Result& plain) const {
  double odds =
      5.0 * shared_words(fault.name, plain.test) + 2.0 * shared_words(fault.name, plain.rule);
  const auto catcher = catchers_.find(fault.name);
  odds += catcher != catchers_.end() && catcher->second == plain.test ? 1000 : 0;
  const auto siblings = catchers_of_siblings_.find(std::string(cut(fault.name, "/").first));
  if (siblings != catchers_of_siblings_.end() && contains(siblings->second, plain.test)) {
    odds += siblings->second.back() == plain.test ? 6 : 3;
  }
  const auto is_about_subject = [&](const std::string& anchor) {
    return cut(anchor, ".").first == fault.subject->name();
  };
  odds += std::ranges::any_of(plain.spec, is_about_subject) ? 8 : 0;
  // A test of agents' mistakes seldom looks at what a call does when it succeeds.
  odds -= plain.is_recommended && fault.result == Error::NONE ? 6 : 0;
  return odds - 0.1 * static_cast<double>(plain.met.size()) - plain.seconds;
}

void Odds::note_catch(const std::string& fault, const std::string& test) {
  catchers_[fault] = test;
  Strings& siblings = catchers_of_siblings_[std::string(cut(fault, "/").first)];
  std::erase(siblings, test);
  siblings.push_back(test);
}

void Odds::save() const {
  Strings lines{std::string(catchers_heading)};
  for (const auto& [fault, test] : catchers_) {
    lines.push_back(std::string(fault).append(" ").append(test));
  }
  replace_file(file_, join(lines, "\n") + '\n');
}

}  // namespace cts::faults
