#pragma once

#include <jvmti.h>

namespace cts {

/// Asks for source file names and line numbers, if the VM has both.
void request_source_lines();

/// Writes an @lines record for each traced method of a prepared class.
void record_source_lines(jclass klass);

}  // namespace cts
