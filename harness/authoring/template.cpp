#include "authoring/template.hpp"

namespace cts {

std::string fill_template(const Suite& suite, const fs::path& name, const Blanks& blanks) {
  const std::string source =
      read_file(suite.folder() / "sources/harness/authoring/templates" / name);
  std::string text;
  for (std::string_view rest = source; !rest.empty();) {
    const auto [key, after] = cut(rest.substr(1), "@");
    if (const auto blank = blanks.find(key); rest.front() == '@' && blank != blanks.end()) {
      text += blank->second;
      rest = after;
    } else {
      text += rest.front();
      rest.remove_prefix(1);
    }
  }
  return text;
}

void write_new_file(const fs::path& file, std::string_view content) {
  fs::create_directories(file.parent_path());
  replace_file(file, content);
}

}  // namespace cts
