#include "support/files.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "support/input_error.hpp"
#include "support/text.hpp"

namespace cts {
namespace {

InputError cannot(std::string_view action, const fs::path& file, int error) {
  return InputError{fmt::format("cannot {} {}: {}", action, file.string(), std::strerror(error))};
}

// Such as /dev/stdout, which must be written and not replaced.
bool is_stream(const fs::path& file) {
  std::error_code ignored;
  return fs::is_other(file, ignored) || file == "/dev/stdout";
}

bool write_to(const fs::path& file, std::string_view content) {
  std::ofstream stream(file, std::ios::binary | (is_stream(file) ? std::ios::app : std::ios::out));
  stream << content;
  stream.close();
  return !stream.fail();
}

// Resolves links, so that the file behind one is replaced and the link stays.
fs::path real_path(const fs::path& file) {
  std::error_code error;
  fs::path real = fs::weakly_canonical(fs::absolute(file), error);
  if (error) {
    throw cannot("write", file, error.value());
  }
  return real;
}

}  // namespace

std::ifstream open_file(const fs::path& file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream || fs::is_directory(file)) {
    throw cannot("read", file, stream ? EISDIR : errno);
  }
  return stream;
}

std::string read_file(const fs::path& file, std::size_t limit) {
  std::ifstream stream = open_file(file);
  std::string content;
  std::array<char, 65536> block;
  while (stream.read(block.data(), block.size()).gcount() > 0) {
    content.append(block.data(), stream.gcount());
    if (content.size() > limit) {
      throw InputError(
          fmt::format("{} is larger than the limit of {} MiB", file.string(), limit / mebibyte));
    }
  }
  return content;
}

std::string read_excerpt(const fs::path& file, std::size_t size) {
  std::error_code error;
  const std::size_t length = fs::file_size(file, error);
  if (error) {
    return {};
  }
  std::ifstream stream(file, std::ios::binary);
  const auto read_at = [&](std::size_t offset, std::size_t count) {
    std::string bytes(count, '\0');
    stream.seekg(static_cast<std::streamoff>(offset));
    stream.read(bytes.data(), static_cast<std::streamsize>(count));
    return printable(bytes);
  };
  if (length <= size) {
    return read_at(0, length);
  }
  return fmt::format("{}\n[{} bytes left out]\n{}", read_at(0, size / 2), length - size,
                     read_at(length - size / 2, size / 2));
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text;
}

std::vector<fs::path> files_ending_in(const fs::path& folder, std::string_view suffix) {
  std::vector<fs::path> files;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().native().ends_with(suffix)) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

void replace_file(const fs::path& file, std::string_view content) {
  if (is_stream(file)) {
    if (!write_to(file, content)) {
      throw cannot("write", file, errno);
    }
    return;
  }
  const fs::path target = real_path(file);
  const fs::path draft = fmt::format("{}.{}.tmp", target.string(), getpid());
  if (!write_to(draft, content) || std::rename(draft.c_str(), target.c_str()) != 0) {
    const int error = errno;
    std::remove(draft.c_str());
    throw cannot("write", file, error);
  }
}

void check_replaceable(const fs::path& file) {
  if (is_stream(file)) {
    return;
  }
  const fs::path target = real_path(file);
  if (fs::is_directory(target)) {
    throw cannot("write", file, EISDIR);
  }
  const fs::path trial = fmt::format("{}.{}.tmp", target.string(), getpid());
  const bool is_written = write_to(trial, "\n");
  const int error = errno;
  std::remove(trial.c_str());
  if (!is_written) {
    throw cannot("write", file, error);
  }
}

ScratchFolder::ScratchFolder() {
  const char* chosen = std::getenv("TMPDIR");
  const fs::path parent = fs::absolute(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp");
  std::string name = parent / "jvmti-cts-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw cannot("make a scratch folder in", parent, errno);
  }
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace cts
