#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string_view>

namespace cts {

/// Wrong usage, set-up or input. Its message is for the user.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  InputError(const std::filesystem::path& file, std::size_t line, std::string_view cause)
      : runtime_error(fmt::format("{}:{}: {}", file.string(), line, cause)) {}
};

}  // namespace cts
