// Statements about a class, in one form whether the VM or the class file makes them.
#pragma once

#include "bytecode/class_file.hpp"
#include "testing/cts.hpp"

using Facts = std::vector<std::string>;

/// One side of a class, and the capabilities that it takes to ask the VM about it.
struct Aspect {
  CapabilitySet capabilities;
  Facts (*ask_vm)(jclass);
  Facts (*read_file)(const ClassFile&);
};

/// The version, the interfaces, and the names, flags and sizes of the members.
Aspect declarations();
/// The instructions, with the constants that they name.
Aspect instructions();
/// The source file, the lines and the variables.
Aspect debug_information();

PoolEntries pool_of(jclass klass);
/// Sorted by location.
Facts lines_of(jmethodID method);
Facts variables_of(jmethodID method);
