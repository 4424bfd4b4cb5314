// Writes an @met record the first time that a test meets a part of the specification.
#pragma once

#include "spec/catalogue.hpp"

namespace cts {

void note_met(Function function, Error error);
void note_met(Event event);
void note_met(Capability capability);

}  // namespace cts
