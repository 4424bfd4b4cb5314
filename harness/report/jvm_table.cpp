#include "report/jvm_table.hpp"

#include "spec/catalogue.hpp"

namespace cts {
namespace {

template <typename Cell>
void add_jvm_row(Table& table, std::string_view heading, const std::vector<JvmInfo>& jvms,
                 Cell cell_of) {
  Strings& row = table.emplace_back(1, std::string(heading));
  for (const JvmInfo& jvm : jvms) {
    row.push_back(cell_of(jvm));
  }
}

}  // namespace

Table identity_table(const std::vector<JvmInfo>& jvms) {
  Table table;
  add_jvm_row(table, "JVM", jvms, [](const JvmInfo& jvm) { return jvm.jvm; });
  add_jvm_row(table, "mode", jvms, [](const JvmInfo& jvm) { return jvm.mode; });
  add_jvm_row(table, "options", jvms, [](const JvmInfo& jvm) {
    return jvm.options.empty() ? "none" : shell_command(jvm.options);
  });
  for (const char* name : {"java.vm.name", "java.vm.vendor", "java.version", "java.vm.version",
                           "java.vm.info", "os.arch"}) {
    add_jvm_row(table, name, jvms, [&](const JvmInfo& jvm) { return jvm.property(name); });
  }
  add_jvm_row(table, "JVMTI version", jvms, [](const JvmInfo& jvm) {
    return jvm.jvmti_version.empty() ? "none" : jvm.jvmti_version;
  });
  return table;
}

Table capability_table(const std::vector<JvmInfo>& jvms) {
  Table table;
  add_jvm_row(table, "Capability", jvms, [](const JvmInfo& jvm) { return jvm.title(); });
  for (const CapabilityInfo& capability : all_capabilities()) {
    add_jvm_row(table, capability.name, jvms, [&](const JvmInfo& jvm) {
      const char* otherwise = capability.since > jvm.release ? "n/a" : "no";
      return contains(jvm.capabilities, capability.name) ? "yes" : otherwise;
    });
  }
  return table;
}

}  // namespace cts
