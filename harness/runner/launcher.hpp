// Finding the programs that start JVMs.
#pragma once

#include <string>

#include "support/files.hpp"
#include "support/text.hpp"

namespace cts {

/// JAVA_HOME, else the `java` on PATH.
std::string default_jvm();
/// The absolute path of the launcher of a JDK or JRE home, or of a launcher's path or name.
fs::path find_launcher(const std::string& jvm);
/// The words of a command that goes before the launcher, with quotes read as a shell does.
Strings parse_launcher_prefix(const std::string& command);
/// An option such as -agentpath with its file made absolute, since JVMs start in other folders.
std::string with_absolute_path(const std::string& option);

}  // namespace cts
