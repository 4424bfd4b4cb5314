// Checks that each thread and class passes through its events once and in order.
#pragma once

#include <jvmti.h>

#include "verifier/findings.hpp"

namespace cts {

/// Takes in the threads and classes that exist when the live phase begins.
void adopt_early_objects(jthread initial_thread);
/// Such a thread may have frames that began before any event could be sent.
bool was_running_early(jthread thread);

void check_class_load(jclass klass);
void check_class_prepare(jclass klass, Witness& witness);

void check_thread_start(jthread thread, Witness& witness);
/// For the thread of a method of the program.
void check_thread_has_started(jthread thread, Witness& witness);
void check_thread_end(jthread thread, Witness& witness);
/// At the VM's death, finds the threads that have terminated without an event.
void check_all_thread_ends();

}  // namespace cts
