#include "segments.hpp"

#include <cstdint>
#include <filesystem>
#include <fstream>

#include "agent/failure.hpp"

namespace {

std::string little_endian(std::size_t value, int bytes) {
  std::string text;
  for (; bytes > 0; --bytes, value >>= 8) {
    text += static_cast<char>(value);
  }
  return text;
}

/// The items of a class file that take two bytes.
std::string items(std::initializer_list<std::size_t> values) {
  std::string text;
  for (const std::size_t value : values) {
    text += {static_cast<char>(value >> 8), static_cast<char>(value)};
  }
  return text;
}

std::string class_with_field(const std::string& name, const std::string& field) {
  const auto utf8 = [](const std::string& text) { return '\1' + items({text.size()}) + text; };
  const auto class_at = [](std::size_t index) { return '\7' + items({index}); };
  const std::string pool = items({7}) + utf8(name) + class_at(1) + utf8("java/lang/Object") +
                           class_at(3) + utf8(field) + utf8("I");
  const std::string flags_and_hierarchy = items({0x21, 2, 4, 0});
  const std::string fields = items({1, 0x9, 5, 6, 0});
  return items({0xcafe, 0xbabe, 0, 52}) + pool + flags_and_hierarchy + fields + items({0, 0});
}

std::uint32_t zip_checksum(const std::string& data) {
  std::uint32_t sum = ~0U;
  for (const char byte : data) {
    sum ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) {
      sum = (sum >> 1) ^ ((sum & 1) != 0 ? 0xedb88320 : 0);
    }
  }
  return ~sum;
}

/// An archive whose entries are stored as they are.
class Zip {
 public:
  void add(const std::string& name, const std::string& data) {
    const std::string version = little_endian(10, 2);
    const std::string first_of_1980 = little_endian(0x21'0000, 4);
    const std::string size = little_endian(data.size(), 4);
    const std::string header = version + little_endian(0, 4) + first_of_1980 +
                               little_endian(zip_checksum(data), 4) + size + size +
                               little_endian(name.size(), 4);
    directory_ += "PK\1\2" + version + header + little_endian(0, 10) +
                  little_endian(entries_.size(), 4) + name;
    entries_ += "PK\3\4" + header + name + data;
    ++count_;
  }

  [[nodiscard]] std::string bytes() const {
    const std::string count = little_endian(count_, 2);
    return entries_ + directory_ + "PK\5\6" + little_endian(0, 4) + count + count +
           little_endian(directory_.size(), 4) + little_endian(entries_.size(), 6);
  }

 private:
  std::string entries_;
  std::string directory_;
  std::size_t count_ = 0;
};

void write_file(const std::filesystem::path& file, const std::string& content) {
  std::filesystem::create_directories(file.parent_path());
  if (!(std::ofstream(file, std::ios::binary) << content << std::flush)) {
    throw cts::Failure("cannot write " + file.string());
  }
}

}  // namespace

std::string write_segment(const std::string& name, SegmentKind kind,
                          const std::vector<std::string>& class_names) {
  const bool is_jar = kind == SegmentKind::jar;
  const auto path = std::filesystem::absolute(name + (is_jar ? " segment.jar" : " segment"));
  Zip zip;
  for (const std::string& class_name : class_names) {
    const std::string class_file = class_with_field(class_name, name);
    if (is_jar) {
      zip.add(class_name + ".class", class_file);
    } else {
      write_file(path / (class_name + ".class"), class_file);
    }
  }
  if (is_jar) {
    write_file(path, zip.bytes());
  }
  return path;
}
