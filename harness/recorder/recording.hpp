#pragma once

namespace cts {

/// Writes the observed program's chosen events to the trace. To be called in Agent_OnLoad.
void start_recording();

}  // namespace cts
