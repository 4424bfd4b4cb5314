#pragma once

namespace cts::faults {

/// Routes the heap callbacks that have hooks through them.
void interpose_on_heap_walks();

}  // namespace cts::faults
