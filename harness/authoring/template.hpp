// The files in templates/, whose blanks are written @NAME@.
#pragma once

#include <map>
#include <string>

#include "runner/suite.hpp"

namespace cts {

using Blanks = std::map<std::string, std::string, std::less<>>;

/// Text that was filled in is not searched for further blanks.
std::string fill_template(const Suite& suite, const fs::path& name, const Blanks& blanks);

/// Makes the folders on the way.
void write_new_file(const fs::path& file, std::string_view content);

}  // namespace cts
