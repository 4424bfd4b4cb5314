// Feeds the reader that CTS_FUZZ_FORMAT names. It may refuse an input, but only with an InputError.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

#include "tests/support/formats.hpp"

namespace cts {
namespace {

const fs::path& file_holding(std::string_view bytes) {
  static const fs::path file = fmt::format("/proc/self/fd/{}", memfd_create("input", 0));
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

void fuzz(std::string_view bytes) {
  static const char* const name = std::getenv("CTS_FUZZ_FORMAT");
  static const FileFormat& format = file_formats.at(name != nullptr ? name : "trace");
  std::string meaning;
  try {
    meaning = format.meaning_of(file_holding(bytes));
  } catch (const InputError&) {
    return;
  }
  // What the runner writes, it must read back unchanged.
  if (format.meaning_of == meaning_of_baseline &&
      meaning_of_baseline(file_holding(meaning)) != meaning) {
    std::abort();
  }
}

}  // namespace
}  // namespace cts

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  cts::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
