#pragma once

#include <string>
#include <vector>

#include "results/report.hpp"
#include "support/files.hpp"

namespace cts {

/// A way to run a JVM, such as with the interpreter only.
struct Mode {
  std::string name{default_mode};
  Strings sets;
  /// Globs on java.vm.name, because some VMs ignore others' options. None stands for all.
  Strings vms;
  Strings options;
  int timeout_factor = 1;
};

/// A later file's mode replaces an earlier one of the same name.
std::vector<Mode> read_modes(const std::vector<fs::path>& files);
/// The modes that the names of modes and of sets stand for.
std::vector<Mode> choose_modes(const std::vector<Mode>& modes, const Strings& names);

}  // namespace cts
