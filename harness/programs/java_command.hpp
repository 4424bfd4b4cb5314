// A user's command line that starts a JVM.
#pragma once

#include <string>
#include <string_view>

#include "filter/program_filter.hpp"
#include "runner/suite.hpp"

namespace cts {

/// The option that loads one of the suite's tools, such as "record", as an agent.
std::string agent_option(const Suite& suite, std::string_view tool, const ProgramFilter& filter);

/// Adds the option after the command's own agents, so that it sees the JVM as they leave it.
Strings with_agent(Strings command, const std::string& option);

}  // namespace cts
