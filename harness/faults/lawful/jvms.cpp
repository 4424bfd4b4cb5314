// The lawful JVMs. Between them they use every freedom.
#include "faults/variant.hpp"

namespace cts::faults {
namespace {

void lawful_jvm(const std::string& name, std::initializer_list<std::string> freedoms) {
  Variant& jvm = variant("lawful/" + name);
  for (const std::string& freedom : freedoms) {
    jvm.parts.push_back("freedom/" + freedom);
  }
}

CTS_VARIANTS(lawful_jvms) {
  lawful_jvm("reordered", {"reversed-lists", "frame-pop-before-method-exit", "other-error-first",
                           "declaring-class-of-field", "other-object-sizes", "other-hash-codes",
                           "no-address-maps"});
  lawful_jvm("noisy", {"junk-in-values", "junk-after-errors", "vendor-state-bits",
                       "own-thread-classes-and-output", "own-heap-roots"});
  lawful_jvm("lax", {"undetected-agent-errors", "no-extensions", "no-generated-code",
                     "no-vm-object-alloc", "capabilities-only-on-load", "opaque-virtual-frames"});
  lawful_jvm("maxine", {"maxine-capabilities"});
  lawful_jvm("bare", {"no-capabilities", "no-extensions"});
}

}  // namespace
}  // namespace cts::faults
