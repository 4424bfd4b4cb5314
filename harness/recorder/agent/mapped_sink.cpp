#include "recorder/agent/mapped_sink.hpp"

#include <sys/mman.h>
#include <unistd.h>

namespace cts {
namespace {

constexpr std::size_t window_size = std::size_t{256} << 10;

}  // namespace

void MappedSink::append(std::initializer_list<std::string_view> pieces) {
  if (is_settled_) {
    file_.append(pieces);
    return;
  }
  for (std::string_view piece : pieces) {
    while (!piece.empty()) {
      if (room_.empty()) {
        map_next_window();
      }
      const std::size_t count = piece.copy(room_.data(), room_.size());
      piece.remove_prefix(count);
      room_ = room_.subspan(count);
    }
  }
}

void MappedSink::settle() {
  if (!is_settled_ &&
      ftruncate(file_.descriptor(), file_size_ - static_cast<off_t>(room_.size())) != 0) {
    FileSink::give_up();
  }
  unmap();
  is_settled_ = true;
}

void MappedSink::map_next_window() {
  // Writing the space first turns a full disk into an error, where the mapping would give SIGBUS.
  static const auto& newlines = *new std::string(window_size, '\n');
  unmap();
  file_.append({newlines});
  void* address = mmap(nullptr, window_size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_POPULATE,
                       file_.descriptor(), file_size_);
  if (address == MAP_FAILED) {
    FileSink::give_up();
  }
  file_size_ += static_cast<off_t>(window_size);
  room_ = window_ = {static_cast<char*>(address), window_size};
}

void MappedSink::unmap() {
  if (!window_.empty()) {
    munmap(window_.data(), window_.size());
  }
  room_ = window_ = {};
}

}  // namespace cts
