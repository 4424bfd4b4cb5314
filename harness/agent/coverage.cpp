#include "agent/coverage.hpp"

#include <array>
#include <atomic>

#include "agent/show.hpp"
#include "agent/trace_writer.hpp"

namespace cts {
namespace {

/// One flag for each value of a byte, which holds every slot, event number, bit and error code.
using MetFlags = std::array<std::atomic_flag, 256>;

template <typename Id>
bool is_first_time(MetFlags& flags, Id id) {
  std::atomic_flag& flag = flags[static_cast<std::uint8_t>(id)];
  return !flag.test() && !flag.test_and_set();
}

}  // namespace

void note_met(Function function, Error error) {
  static std::array<MetFlags, 256> met;
  if (is_first_time(met[static_cast<std::uint8_t>(function)], error) &&
      find_info(error) != nullptr) {
    trace_writer().record(words("met function", function, error));
  }
}

void note_met(Event event) {
  static MetFlags met;
  if (is_first_time(met, event)) {
    trace_writer().record(words("met event", event));
  }
}

void note_met(Capability capability) {
  static MetFlags met;
  if (is_first_time(met, capability)) {
    trace_writer().record(words("met capability", capability));
  }
}

}  // namespace cts
