#include "recorder/source_lines.hpp"

#include "agent/names.hpp"
#include "agent/show.hpp"
#include "agent/trace_writer.hpp"
#include "observer/observer.hpp"

namespace cts {
namespace {

bool has_source_lines = false;

}  // namespace

void request_source_lines() {
  const CapabilitySet wanted{Capability::get_source_file_name, Capability::get_line_numbers};
  has_source_lines = error_of([&] { observer().AddCapabilities(wanted); }) == Error::NONE;
}

void record_source_lines(jclass klass) {
  std::string file;
  if (!has_source_lines ||
      error_of([&] { file = observer().GetSourceFileName(klass); }) != Error::NONE) {
    return;
  }
  for (jmethodID method : observer().GetClassMethods(klass)) {
    std::string table;
    // A method without code or without a table has no lines to give.
    error_of([&] {
      for (const jvmtiLineNumberEntry& entry : observer().GetLineNumberTable(method)) {
        table +=
            (table.empty() ? "" : ",") + show(entry.start_location) + ':' + show(entry.line_number);
      }
    });
    if (!table.empty() && is_traced(method)) {
      trace_writer().record(words("lines", table, method, file));
    }
  }
}

}  // namespace cts
