#include "testing/watchdog.hpp"

#include <unistd.h>

#include <cstdint>

#include "agent/say.hpp"

namespace cts {
namespace {

void count_until(const std::stop_token& left, const std::string& header, const std::string& step) {
  constexpr std::int64_t patience = 2'000'000'000;
  for (std::int64_t turn = 0; turn < patience; ++turn) {
    if (left.stop_requested()) {
      return;
    }
  }
  const Section section(header);
  say("!", step, "hangs");
  _exit(0);
}

}  // namespace

Watchdog::Watchdog(const std::string& step) : counter_(count_until, Section::current(), step) {}

}  // namespace cts
