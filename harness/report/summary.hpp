// The sentences that all kinds of report share.
#pragma once

#include <string>
#include <vector>

#include "results/report.hpp"

namespace cts {

/// Such as "12 pass, 1 known".
std::string tally(const std::vector<const Result*>& results);
/// What the results say about a JVM's conformance.
std::string conformance(const Report& report, const JvmInfo& jvm);
/// Whether the run passes, and if not, why.
std::string verdict(const Report& report);
/// The report's notes, and the options that the JVMs inherited.
Strings notes_of(const Report& report);
/// The status, with the change against the baseline if there is one.
std::string status_text(const Result& result);
/// For a known result its clause and bug, and otherwise its message.
std::string reason_for(const Result& result);
/// Whether a summary names the result.
bool is_noteworthy(const Result& result);

}  // namespace cts
