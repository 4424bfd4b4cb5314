#include "facts.hpp"

#include <iterator>
#include <utility>

#include "bytecode/disassembly.hpp"
#include "testing/members.hpp"

namespace {

constexpr jint static_flag = 0x8;
constexpr jint native_flag = 0x100;
constexpr jint abstract_flag = 0x400;
/// metadata/field_flags_only checks that there are no others.
constexpr jint field_flags = 0x50df;

std::string heading(const ClassFile::Member& method) { return method.name + method.descriptor; }

std::string heading(jmethodID method) {
  const MemberName name = jvmti().GetMethodName(method);
  return name.name + name.signature;
}

bool has_code(jmethodID method) {
  return (jvmti().GetMethodModifiers(method) & (native_flag | abstract_flag)) == 0;
}

void add_facts(Facts& facts, const std::string& subject, const Facts& statements) {
  for (const std::string& statement : statements) {
    facts.push_back(words(subject, statement));
  }
}

jint argument_slots(const ClassFile::Member& method) {
  jint slots = (method.flags & static_flag) != 0 ? 0 : 1;
  const std::string& descriptor = method.descriptor;
  for (std::size_t at = 1; descriptor.at(at) != ')'; ++at) {
    slots += descriptor[at] == 'J' || descriptor[at] == 'D' ? 2 : 1;
    at = descriptor.find_first_not_of('[', at);
    at = descriptor[at] == 'L' ? descriptor.find(';', at) : at;
  }
  return slots;
}

Facts ask_declarations(jclass klass) {
  const ClassVersion version = jvmti().GetClassVersionNumbers(klass);
  Facts facts{words("version", version.major_version, version.minor_version),
              words("generic", jvmti().GetClassSignature(klass).generic)};
  for (jclass implemented : jvmti().GetImplementedInterfaces(klass)) {
    facts.push_back(words("implements", jvmti().GetClassSignature(implemented).signature));
  }
  std::string previous = "nothing";
  for (const Field field : fields_of(klass, jvmti())) {
    const MemberName name = jvmti().GetFieldName(field);
    facts.push_back(
        words(name.name, name.signature, name.generic,
              show_field_flags(jvmti().GetFieldModifiers(field) & field_flags), "after",
              std::exchange(previous, name.name),
              same(local(jvmti().GetFieldDeclaringClass(field)), klass) ? "" : "from elsewhere"));
  }
  for (jmethodID method : jvmti().GetClassMethods(klass)) {
    facts.push_back(
        words(heading(method), jvmti().GetMethodName(method).generic,
              show_method_flags(jvmti().GetMethodModifiers(method)), "native",
              jvmti().IsMethodNative(method),
              same(local(jvmti().GetMethodDeclaringClass(method)), klass) ? "" : "from elsewhere"));
    if (has_code(method)) {
      facts.push_back(words(heading(method), "arguments", jvmti().GetArgumentsSize(method),
                            "locals", jvmti().GetMaxLocals(method), "last location",
                            jvmti().GetMethodLocation(method).end));
    }
  }
  return facts;
}

Facts read_declarations(const ClassFile& file) {
  Facts facts{words("version", file.major_version, file.minor_version),
              words("generic", file.attributes.generic)};
  for (const std::string& implemented : file.interfaces) {
    facts.push_back("implements L" + implemented + ';');
  }
  std::string previous = "nothing";
  for (const ClassFile::Member& field : file.fields) {
    facts.push_back(words(field.name, field.descriptor, field.attributes.generic,
                          show_field_flags(field.flags), "after",
                          std::exchange(previous, field.name)));
  }
  for (const ClassFile::Member& method : file.methods) {
    facts.push_back(words(heading(method), method.attributes.generic,
                          show_method_flags(method.flags), "native",
                          (method.flags & native_flag) != 0));
    if (!method.attributes.code.empty()) {
      facts.push_back(words(heading(method), "arguments", argument_slots(method), "locals",
                            method.attributes.max_locals, "last location",
                            method.attributes.code.size() - 1));
    }
  }
  return facts;
}

Facts ask_instructions(jclass klass) {
  const PoolEntries pool = pool_of(klass);
  Facts facts;
  for (jmethodID method : jvmti().GetClassMethods(klass)) {
    if (has_code(method)) {
      add_facts(facts, heading(method), disassemble(jvmti().GetBytecodes(method), pool));
    }
  }
  return facts;
}

Facts read_instructions(const ClassFile& file) {
  Facts facts;
  for (const ClassFile::Member& method : file.methods) {
    add_facts(facts, heading(method), disassemble(method.attributes.code, file.pool));
  }
  return facts;
}

std::string show_line(jlocation start, jint number) { return words("line", number, "from", start); }

std::string show_variable(const LocalVariable& variable) {
  const MemberName& name = variable.declaration;
  return words("slot", variable.slot, "from", variable.start_location, "for", variable.length, "is",
               name.name, name.signature, name.generic);
}

/// A VM may give an empty table or none for a method that has none.
Facts unless_absent(const std::function<Facts()>& ask) {
  Facts facts;
  const Error error = error_of([&] { facts = ask(); });
  return error == Error::NONE || error == Error::ABSENT_INFORMATION ? facts : Facts{show(error)};
}

Facts ask_debug_information(jclass klass) {
  Facts facts = unless_absent([klass] { return Facts{jvmti().GetSourceFileName(klass)}; });
  for (jmethodID method : jvmti().GetClassMethods(klass)) {
    if (!jvmti().IsMethodNative(method)) {
      add_facts(facts, heading(method), unless_absent([method] { return lines_of(method); }));
      add_facts(facts, heading(method), unless_absent([method] { return variables_of(method); }));
    }
  }
  return facts;
}

std::optional<std::string> generic_of(const ClassFile::Variable& variable,
                                      const ClassFile::Attributes& attributes) {
  for (const ClassFile::Variable& typed : attributes.generic_variables) {
    if (typed.start == variable.start && typed.length == variable.length &&
        typed.slot == variable.slot) {
      return typed.descriptor;
    }
  }
  return std::nullopt;
}

Facts read_debug_information(const ClassFile& file) {
  Facts facts;
  if (file.attributes.source_file) {
    facts.push_back(*file.attributes.source_file);
  }
  for (const ClassFile::Member& method : file.methods) {
    for (const ClassFile::Line& line : method.attributes.lines) {
      facts.push_back(words(heading(method), show_line(line.start, line.number)));
    }
    for (const ClassFile::Variable& each : method.attributes.variables) {
      const MemberName name{each.name, each.descriptor, generic_of(each, method.attributes)};
      facts.push_back(
          words(heading(method), show_variable({each.start, each.length, name, each.slot})));
    }
  }
  return facts;
}

}  // namespace

Aspect declarations() { return {{}, ask_declarations, read_declarations}; }

Aspect instructions() {
  return {{Capability::get_bytecodes, Capability::get_constant_pool},
          ask_instructions,
          read_instructions};
}

Aspect debug_information() {
  return {{Capability::get_source_file_name, Capability::get_line_numbers,
           Capability::access_local_variables},
          ask_debug_information,
          read_debug_information};
}

PoolEntries pool_of(jclass klass) {
  ConstantPool answer = jvmti().GetConstantPool(klass);
  PoolEntries pool(std::move(answer.bytes));
  if (std::cmp_not_equal(answer.count, pool.count())) {
    throw Failure(
        words("the count of the constant pool is", answer.count, "and not", pool.count()));
  }
  return pool;
}

Facts lines_of(jmethodID method) {
  std::vector<jvmtiLineNumberEntry> table = jvmti().GetLineNumberTable(method);
  std::ranges::sort(table, {}, &jvmtiLineNumberEntry::start_location);
  Facts facts;
  for (const jvmtiLineNumberEntry& entry : table) {
    facts.push_back(show_line(entry.start_location, entry.line_number));
  }
  return facts;
}

Facts variables_of(jmethodID method) {
  std::vector<LocalVariable> table = jvmti().GetLocalVariableTable(method);
  std::ranges::sort(table, {}, [](const LocalVariable& each) {
    return std::pair(each.start_location, each.slot);
  });
  Facts facts;
  std::ranges::transform(table, std::back_inserter(facts), show_variable);
  return facts;
}
