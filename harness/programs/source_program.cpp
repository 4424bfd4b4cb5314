#include "programs/source_program.hpp"

#include <algorithm>
#include <cstdlib>

#include "programs/unattended.hpp"
#include "support/input_error.hpp"

namespace cts {
namespace {

std::vector<fs::path> compiler_folders(std::vector<Jvm> jvms) {
  std::ranges::sort(jvms, {}, [](const Jvm& jvm) { return jvm.info.release; });
  std::vector<fs::path> folders;
  for (const Jvm& jvm : jvms) {
    // In JDK 8, java.home is the JRE inside the JDK.
    const fs::path home = jvm.info.property("java.home");
    append(folders, {home / "bin", home / "../bin"});
  }
  if (const char* home = std::getenv("JAVA_HOME")) {
    folders.push_back(fs::path(home) / "bin");
  }
  const char* path = std::getenv("PATH");
  for (const std::string& folder : split(path != nullptr ? path : "", ":")) {
    folders.emplace_back(folder);
  }
  return folders;
}

fs::path find_compiler(const fs::path& source, const std::vector<Jvm>& jvms) {
  for (const fs::path& folder : compiler_folders(jvms)) {
    if (std::error_code ignored; fs::exists(folder / "javac", ignored)) {
      return fs::absolute(folder / "javac");
    }
  }
  throw InputError(fmt::format("compiling {} needs a javac, and neither the JVMs nor PATH has one",
                               source.string()));
}

/// It has no --release.
bool is_of_jdk_8(const fs::path& javac) {
  return fs::exists(fs::canonical(javac).parent_path() / "../lib/tools.jar");
}

/// The class that is named after the file, or else the only one with a main method.
std::string find_main_class(const fs::path& classes, const fs::path& source) {
  Strings candidates;
  for (const fs::path& file : fs::recursive_directory_iterator(classes)) {
    // The constant pool's entry for the name.
    using namespace std::string_view_literals;
    const std::string bytes = file.extension() == ".class" ? read_file(file) : "";
    if (bytes.find("\1\0\4main"sv) == std::string::npos) {
      continue;
    }
    std::string name = file.lexically_relative(classes).replace_extension();
    std::ranges::replace(name, '/', '.');
    if (file.stem() == source.stem()) {
      return name;
    }
    if (bytes.find("([Ljava/lang/String;)V") != std::string::npos) {
      candidates.push_back(name);
    }
  }
  if (candidates.size() != 1) {
    throw InputError(fmt::format("{} has no class {} with a main method", source.string(),
                                 source.stem().string()));
  }
  return candidates.front();
}

}  // namespace

SourceProgram::SourceProgram(const fs::path& source, const std::vector<Jvm>& jvms,
                             const std::vector<int>& releases, ProcessPool& pool) {
  // javac refuses a byte order mark.
  const fs::path copy = classes_.path() / source.filename();
  replace_file(copy, without_byte_order_mark(read_file(source)));
  const fs::path javac = find_compiler(source, jvms);
  UnattendedRun compilation;
  for (const int release : releases) {
    Strings command{javac,   "-g", "-nowarn",       "-proc:none", "-encoding",
                    "UTF-8", "-d", classes_.path(), copy};
    if (!is_of_jdk_8(javac)) {
      append(command, {"--release", std::to_string(release)});
    }
    compilation = run_unattended(command, pool);
    if (compilation.has_succeeded()) {
      release_ = release;
      main_class_ = find_main_class(classes_.path(), source);
      return;
    }
  }
  throw InputError(fmt::format("{} does not compile for Java {}:\n{}", source.string(),
                               releases.back(), compilation.output));
}

Strings SourceProgram::arguments(const Strings& program_arguments) const {
  Strings words{"-cp", classes_.path(), main_class_};
  append(words, program_arguments);
  return words;
}

}  // namespace cts
