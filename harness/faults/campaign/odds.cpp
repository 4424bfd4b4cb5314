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

template <typename Catchers>
double familiarity(const Catchers& catchers, std::string_view part, const std::string& test) {
  const auto found = catchers.find(part);
  if (found == catchers.end() || !contains(found->second, test)) {
    return 0;
  }
  return found->second.back() == test ? 6 : 3;
}

}  // namespace

Odds::Odds(fs::path file) : file_(std::move(file)) {
  const Strings lines = fs::exists(file_) ? split(read_file(file_), "\n") : Strings{};
  for (std::size_t i = 1; i < lines.size() && lines[0] == catchers_heading; ++i) {
    const auto [fault, test] = cut(lines[i], " ");
    note_catch(std::string(fault), std::string(test));
  }
}

double Odds::of(const Variant& fault, const Witness& witness) const {
  const Test& test = *witness.test;
  const auto [subject, flaw] = cut(fault.name, "/");
  double odds =
      5.0 * shared_words(fault.name, test.name) + 2.0 * shared_words(fault.name, test.rule);
  odds += catches_.contains({fault.name, test.name}) ? 1000 : 0;
  odds += familiarity(by_subject_, subject, test.name) + familiarity(by_flaw_, flaw, test.name);
  odds += witness.cites(*fault.subject) ? 8 : 0;
  // A test of agents' mistakes seldom looks at what a call does when it succeeds.
  odds -= test.is_recommended && fault.result == Error::NONE ? 6 : 0;
  if (!witness.plain) {
    // It costs one more launch, and without covers it most likely misses the subject.
    return odds - (witness.covers.empty() ? 7 : 2);
  }
  return odds - std::min(1.5, 0.1 * static_cast<double>(witness.plain->met.size())) -
         witness.plain->seconds;
}

void Odds::note_catch(const std::string& fault, const std::string& test) {
  catches_.emplace(fault, test);
  const auto [subject, flaw] = cut(fault, "/");
  for (Strings* tests : {&by_subject_[std::string(subject)], &by_flaw_[std::string(flaw)]}) {
    std::erase(*tests, test);
    tests->push_back(test);
  }
}

void Odds::note_miss(const std::string& fault, const std::string& test) {
  catches_.erase({fault, test});
}

void Odds::save() const {
  Strings lines{std::string(catchers_heading)};
  for (const auto& [fault, test] : catches_) {
    lines.push_back(std::string(fault).append(" ").append(test));
  }
  replace_file(file_, join(lines, "\n") + '\n');
}

}  // namespace cts::faults
