#include "runner/machine.hpp"

#include <sched.h>
#include <sys/utsname.h>

#include <array>
#include <cstdlib>
#include <ctime>

#include "runner/suite.hpp"

namespace cts {

int processor_count() {
  cpu_set_t processors;
  return sched_getaffinity(0, sizeof processors, &processors) == 0 ? CPU_COUNT(&processors) : 1;
}

std::string this_processor() {
  utsname system{};
  uname(&system);
  return system.machine;
}

bool names_processor(std::string_view name, std::string_view processor) {
  return name == processor || (processor == "x86_64" && (name == "x64" || name == "amd64"));
}

Report new_report() {
  Report report;
  report.suite_version = suite_version();

  const std::time_t now = std::time(nullptr);
  std::array<char, 32> time{};
  std::strftime(time.data(), time.size(), "%FT%TZ", std::gmtime(&now));
  report.started = time.data();

  utsname system{};
  uname(&system);
  report.machine = {{"host", system.nodename},
                    {"system", std::string(system.sysname) + " " + system.release},
                    {"processor", system.machine},
                    {"processors", std::to_string(processor_count())}};

  for (const char* name : {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS",
                           "OPENJ9_JAVA_OPTIONS", "IBM_JAVA_OPTIONS"}) {
    if (const char* value = std::getenv(name); value != nullptr && *value != '\0') {
      report.environment[name] = printable(value);
    }
  }
  return report;
}

}  // namespace cts
