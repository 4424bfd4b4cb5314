#pragma once

#include "spec/catalogue.hpp"

namespace cts {

/// The C callback that passes an event to its Environment's handlers. For each event that concerns
/// the test it also checks the JNIEnv and thread arguments, and writes a line if one is wrong.
void* dispatching_callback(Event event);

}  // namespace cts
