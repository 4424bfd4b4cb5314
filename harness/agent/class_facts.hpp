#pragma once

#include <jvmti.h>

#include <string>

namespace cts {

/// What naming an instance needs to know of its class. The VM is asked once.
struct ClassFacts {
  std::string name;
  bool is_thread;
};

const ClassFacts& facts_of(jclass klass);

}  // namespace cts
