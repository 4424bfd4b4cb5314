#include "verifier/program_code.hpp"

#include <mutex>
#include <set>
#include <shared_mutex>
#include <unordered_map>

#include "agent/names.hpp"
#include "agent/vm.hpp"
#include "observer/observer.hpp"

namespace cts {
namespace {

using FieldNames = std::set<std::string>;

// No lock is held across a call into the VM.
struct Adopted {
  std::shared_mutex mutex;
  std::unordered_map<jmethodID, MethodCode> methods;
  std::unordered_map<std::string, FieldNames> watched_fields;
};

Adopted& adopted() {
  static auto& state = *new Adopted();
  return state;
}

MethodCode read_code(jmethodID method, const PoolEntries& pool) {
  constexpr jint native_or_abstract = 0x0100 | 0x0400;
  const bool has_bytecode = (observer().GetMethodModifiers(method) & native_or_abstract) == 0;
  MethodCode code{
      method, Instructions(has_bytecode ? observer().GetBytecodes(method) : Bytes()), {}};
  for (const Instruction& instruction : code.instructions.all()) {
    if (is_field_instruction(instruction.opcode)) {
      code.fields[instruction.index] = pool.field_at(instruction.operand);
    }
  }
  return code;
}

/// Searches in the order of field resolution, so the first class to declare a name decides.
void add_visible_fields(jclass klass, std::map<std::string, bool>& is_watched_by_name) {
  const LocalFrame frame;
  if (!is_prepared(klass)) {
    return;
  }
  const bool is_class_watched = is_own(klass);
  for (jfieldID field : observer().GetClassFields(klass)) {
    is_watched_by_name.emplace(observer().GetFieldName({klass, field}).name, is_class_watched);
  }
  for (jclass interface : observer().GetImplementedInterfaces(klass)) {
    add_visible_fields(interface, is_watched_by_name);
  }
  if (jclass superclass = jni()->GetSuperclass(klass)) {
    add_visible_fields(superclass, is_watched_by_name);
  }
}

FieldNames watched_fields_of(jclass klass) {
  std::map<std::string, bool> is_watched_by_name;
  add_visible_fields(klass, is_watched_by_name);
  FieldNames names;
  for (const auto& [name, watched] : is_watched_by_name) {
    if (watched) {
      names.insert(name);
    }
  }
  return names;
}

}  // namespace

void adopt_class(jclass klass) {
  watch_fields(klass, Event::FieldAccess);
  watch_fields(klass, Event::FieldModification);
  const PoolEntries pool(observer().GetConstantPool(klass).bytes);
  std::vector<MethodCode> methods;
  for (jmethodID method : observer().GetClassMethods(klass)) {
    methods.push_back(read_code(method, pool));
  }
  const std::string name = class_name(klass);
  const FieldNames fields = watched_fields_of(klass);

  const std::unique_lock lock(adopted().mutex);
  for (MethodCode& code : methods) {
    adopted().methods.emplace(code.method, std::move(code));
  }
  FieldNames& in_all = adopted().watched_fields.try_emplace(name, fields).first->second;
  std::erase_if(in_all, [&](const std::string& field) { return !fields.contains(field); });
}

const MethodCode* code_of(jmethodID method) {
  const std::shared_lock lock(adopted().mutex);
  const auto found = adopted().methods.find(method);
  return found != adopted().methods.end() ? &found->second : nullptr;
}

bool is_watched(const MemberReference& field) {
  const std::shared_lock lock(adopted().mutex);
  const auto found = adopted().watched_fields.find(field.class_name);
  return found != adopted().watched_fields.end() && found->second.contains(field.name);
}

}  // namespace cts
