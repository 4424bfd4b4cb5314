#pragma once

#include <string_view>

#include "observer/observer.hpp"
#include "recorder/recording.hpp"
#include "testing/environment.hpp"

namespace cts {

/// The body of a test with a main_class, whose trace is what the agent record.so would write with
/// these options.
inline void record_program(std::string_view options) {
  observe(options);
  try {
    start_recording();
  } catch (const MissingCapability& missing) {
    unsupported(missing.what());
  }
}

}  // namespace cts
