// The native half of cts.ThreadControl, cts.Origin and cts.Busy.
#pragma once

#include <string>
#include <vector>

#include "testing/test.hpp"

namespace cts {

/// A thread's state as words, such as "alive waiting indefinitely parked", or "new". Leaves out the
/// vendor's bits, and "native" unless another thread is runnable: a VM may implement its waits and
/// its own functions in native code or not.
std::string state_of(jthread thread);

/// The sorted names of the test's own threads in the list.
std::string own_threads(const std::vector<jthread>& threads);

/// Writes each field of GetThreadInfo.
void say_thread_info(jthread thread);

/// Writes the test's own threads among all threads, among all stack traces, and in the group.
void say_thread_lists(jthreadGroup group);

/// Writes how JVMTI and Java see the current thread, and swaps its local storage for the moment.
void say_self_portrait(const char* moment, jthread thread);

/// Answers the call with the name of the action's error, or with NONE.
void answer_error(Call& call, const std::function<void()>& action);

/// Prints the event, and adds the hand-overs "enable NAME" and "disable NAME", which take a thread
/// or nothing.
void offer_event_control(Test& test, const std::string& name, Event event,
                         Environment& env = jvmti());

/// Adds the hand-overs that the three classes call. The test adds the capabilities.
void offer_thread_control(Test& test);

}  // namespace cts
