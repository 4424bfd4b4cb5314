#include "agent/say.hpp"

#include <atomic>

#include "agent/jvmti.hpp"
#include "agent/names.hpp"
#include "agent/trace_writer.hpp"
#include "agent/vm.hpp"

namespace cts {
namespace {

constexpr std::string_view vm_section = "vm";

thread_local const Section* innermost_section = nullptr;
std::atomic<Pass> scenario_pass = Pass::cold;

std::optional<std::string> current_thread_name() {
  std::optional<std::string> name;
  if (jni() != nullptr) {
    // Outside the live phase a thread cannot be asked for its name.
    error_of([&] {
      name = bookkeeping().GetPhase() == JVMTI_PHASE_LIVE ? own_thread_name(nullptr) : std::nullopt;
    });
  }
  return name;
}

}  // namespace

Section::Section(std::string header)
    : header_(std::move(header)), outer_(std::exchange(innermost_section, this)) {}

Section::~Section() { innermost_section = outer_; }

std::string Section::current() {
  if (innermost_section != nullptr) {
    return innermost_section->header_;
  }
  const std::optional<std::string> name = current_thread_name();
  if (!name) {
    return std::string(vm_section);
  }
  return "thread " + *name + (current_pass() == Pass::warm ? ", warm" : "");
}

void set_pass(Pass pass) { scenario_pass = pass; }

Pass current_pass() { return scenario_pass; }

void say_line(std::string_view line) {
  if (current_pass() != Pass::warming_up) {
    trace_writer().line(Section::current(), line);
  }
}

void say_failure(const std::exception& failure) noexcept {
  const std::string line = words("!", failure.what());
  try {
    trace_writer().line(Section::current(), line);
  } catch (const Failure&) {
    trace_writer().line(vm_section, line);
  }
}

}  // namespace cts
