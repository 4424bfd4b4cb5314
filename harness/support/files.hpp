#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace cts {

namespace fs = std::filesystem;

constexpr std::size_t mebibyte = std::size_t{1} << 20;

std::ifstream open_file(const fs::path& file);
/// Refuses a file that is larger than the limit.
std::string read_file(const fs::path& file, std::size_t limit = 16 * mebibyte);
/// The start and the end of a file as printable text, or nothing if the file is missing.
std::string read_excerpt(const fs::path& file, std::size_t size);
std::string_view without_byte_order_mark(std::string_view text);
/// Sorted; none if the folder is missing.
std::vector<fs::path> files_ending_in(const fs::path& folder, std::string_view suffix);

/// Readers see the old content or the new, and a failure leaves the old.
void replace_file(const fs::path& file, std::string_view content);
/// Throws now if replace_file would fail for want of a folder or a permission.
void check_replaceable(const fs::path& file);

/// A new folder under TMPDIR that is removed with its content.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace cts
