#include "runner/problem_list.hpp"

#include <algorithm>

#include "runner/machine.hpp"
#include "support/input_error.hpp"
#include "support/text.hpp"

namespace cts {
namespace {

bool is_platform_list(const std::string& word) {
  const Strings systems{"generic", "linux", "windows", "macosx", "aix", "solaris", "bsd", "z/os"};
  return contains(systems, cut(word, "-").first) && word.find('-') != std::string::npos;
}

bool names_this_machine(const std::string& platform, const std::string& processor) {
  const auto [system, wanted] = cut(platform, "-");
  return (system == "generic" || system == "linux") &&
         (wanted == "all" || names_processor(wanted, processor));
}

}  // namespace

std::vector<Problem> read_problem_list(const fs::path& file, const std::string& processor) {
  const std::string content = read_file(file);
  std::vector<Problem> problems;
  std::string_view rest = without_byte_order_mark(content);
  for (std::size_t number = 1; !rest.empty(); ++number) {
    const auto [line, next] = cut(rest, "\n");
    rest = next;
    if (contains(trim(line), '\r')) {
      throw InputError(file, number, "a line must end in LF or CRLF, not in CR alone");
    }
    Strings words = split(cut(line, "#").first, " \t\r");
    if (words.empty()) {
      continue;
    }
    if (!matches_glob("?*/?*", words.front()) || printable(words.front()) != words.front()) {
      throw InputError(file, number, "a line must start with a test's name, such as area/name");
    }
    words.resize(3);
    const auto platforms = std::find_if(words.begin() + 1, words.end(), is_platform_list);
    const bool applies = platforms == words.end() ||
                         std::ranges::any_of(split(*platforms, ","), [&](const auto& platform) {
                           return names_this_machine(platform, processor);
                         });
    problems.push_back({words.front(), applies, fmt::format("{}:{}", file.string(), number)});
  }
  return problems;
}

}  // namespace cts
