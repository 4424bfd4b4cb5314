#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cts {

/// Reads the big-endian numbers of a class file. Throws std::invalid_argument at the end.
class ByteReader {
 public:
  explicit ByteReader(std::span<const unsigned char> bytes, std::size_t position = 0)
      : bytes_(bytes), position_(position) {}

  [[nodiscard]] std::size_t position() const { return position_; }
  [[nodiscard]] bool at_end() const { return position_ >= bytes_.size(); }

  std::span<const unsigned char> take(std::size_t count) {
    if (position_ + count > bytes_.size()) {
      throw std::invalid_argument("the bytes end too early");
    }
    position_ += count;
    return bytes_.subspan(position_ - count, count);
  }

  template <typename Number>
  Number read() {
    std::uint32_t value = 0;
    for (const unsigned char byte : take(sizeof(Number))) {
      value = value << 8 | byte;
    }
    return static_cast<Number>(value);
  }

 private:
  std::span<const unsigned char> bytes_;
  std::size_t position_;
};

/// Two digits for each byte.
inline std::string hex_digits(std::span<const unsigned char> bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const unsigned char byte : bytes) {
    text += {digits[byte / 16], digits[byte % 16]};
  }
  return text;
}

}  // namespace cts
