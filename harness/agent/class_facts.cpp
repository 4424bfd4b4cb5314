#include "agent/class_facts.hpp"

#include <array>
#include <atomic>

#include "agent/jvmti.hpp"
#include "agent/names.hpp"
#include "agent/vm.hpp"

namespace cts {
namespace {

struct KnownClass {
  Reference<jclass> klass;
  ClassFacts facts;
  const KnownClass* earlier;
};

/// Lists that only grow, by hash code. They need no lock, which a suspended thread could hold.
std::array<std::atomic<const KnownClass*>, 4093> known_classes;

// Walks the hierarchy because FindClass may run a class loader, which a callback must not cause.
ClassFacts ask_class_facts(jclass klass) {
  std::string name = class_name(klass);
  const auto superclass = local(jni()->GetSuperclass(klass));
  const bool is_thread =
      name == "java/lang/Thread" || (superclass != nullptr && facts_of(superclass).is_thread);
  return {std::move(name), is_thread};
}

}  // namespace

const ClassFacts& facts_of(jclass klass) {
  const auto hash = static_cast<std::uint32_t>(bookkeeping().GetObjectHashCode(klass));
  auto& latest = known_classes[hash % known_classes.size()];
  for (const KnownClass* known = latest; known != nullptr; known = known->earlier) {
    if (same(known->klass, klass)) {
      return known->facts;
    }
  }
  auto* known = new KnownClass{weak(klass), ask_class_facts(klass), latest};
  while (!latest.compare_exchange_weak(known->earlier, known)) {
  }
  return known->facts;
}

}  // namespace cts
