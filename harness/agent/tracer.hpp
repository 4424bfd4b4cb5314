// Which events concern a test, and the line that each is written as.
#pragma once

#include <string>
#include <vector>

#include "agent/events.hpp"
#include "agent/values.hpp"

namespace cts {

#define CTS_EVENT(name, ...) std::string show(const name& event);
#include "spec/events.def"
#undef CTS_EVENT

/// An event concerns the test unless an overload below says that it is the VM's own business.
template <typename Arguments>
bool concerns_test(const Arguments& /*event*/) {
  return true;
}

bool concerns_test(const SingleStep& event);
bool concerns_test(const MethodEntry& event);
bool concerns_test(const MethodExit& event);
bool concerns_test(const NativeMethodBind& event);
bool concerns_test(const Exception& event);
bool concerns_test(const ExceptionCatch& event);
bool concerns_test(const ThreadStart& event);
bool concerns_test(const ThreadEnd& event);
bool concerns_test(const VirtualThreadStart& event);
bool concerns_test(const VirtualThreadEnd& event);
bool concerns_test(const ClassLoad& event);
bool concerns_test(const ClassPrepare& event);
bool concerns_test(const ClassFileLoadHook& event);
bool concerns_test(const CompiledMethodLoad& event);
bool concerns_test(const MonitorContendedEnter& event);
bool concerns_test(const MonitorContendedEntered& event);
bool concerns_test(const MonitorWait& event);
bool concerns_test(const MonitorWaited& event);
bool concerns_test(const VMObjectAlloc& event);
bool concerns_test(const SampledObjectAlloc& event);

/// As much of a location as an expected trace may pin: no index in run() or in a native method,
/// and "<library>" for a method that is not the test's.
std::string site(Location location);

/// The sites of the test's own frames.
std::vector<std::string> own_sites(const std::vector<Location>& frames);

}  // namespace cts
