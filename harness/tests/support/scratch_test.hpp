#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>
#include <string_view>

#include "results/status.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace cts {

inline std::ostream& operator<<(std::ostream& stream, Status status) {
  return stream << name_of(status);
}

/// Whether the text has all the phrases. A failure shows the text.
inline testing::AssertionResult says(const std::string& text, const Strings& phrases) {
  for (const std::string& phrase : phrases) {
    if (text.find(phrase) == std::string::npos) {
      return testing::AssertionFailure() << "'" << phrase << "' is not in:\n" << printable(text);
    }
  }
  return testing::AssertionSuccess() << printable(text);
}

/// A test with an empty folder of its own.
class ScratchTest : public testing::Test {
 protected:
  [[nodiscard]] fs::path path(const fs::path& name) const { return scratch_.path() / name; }
  [[nodiscard]] std::string read(const fs::path& name) const { return read_file(path(name)); }

  /// Makes the folders on the way, and returns the file's path.
  fs::path write(const fs::path& name, std::string_view content) {
    fs::create_directories(path(name).parent_path());
    replace_file(path(name), content);
    return path(name);
  }

 private:
  ScratchFolder scratch_;
};

}  // namespace cts
