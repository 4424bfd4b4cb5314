#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace cts {

enum class Status : std::uint8_t {
  pass,
  unsupported,
  known,
  warning,
  flaky,
  fail,
  crash,
  timeout,
  error
};

constexpr std::array<std::string_view, 9> status_names{
    "pass", "unsupported", "known", "warning", "flaky", "fail", "crash", "timeout", "error"};

constexpr std::string_view name_of(Status status) {
  return status_names.at(static_cast<std::size_t>(status));
}

constexpr std::optional<Status> status_named(std::string_view name) {
  for (std::size_t i = 0; i < status_names.size(); ++i) {
    if (status_names.at(i) == name) {
      return static_cast<Status>(i);
    }
  }
  return std::nullopt;
}

/// Whether the JVM did something that the test does not allow.
constexpr bool is_deviation(Status status) {
  return status != Status::pass && status != Status::unsupported && status != Status::error;
}

}  // namespace cts
