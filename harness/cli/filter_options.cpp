#include "cli/filter_options.hpp"

#include "support/text.hpp"

namespace cts {

void declare_events(Arguments& arguments, ProgramFilter& filter) {
  arguments.option("--events", "LIST", filter.events,
                   "Of threads, steps, fields, methods, classes, exceptions, monitors, all and "
                   "single events; default: all but steps and monitors");
}

void declare_scope(Arguments& arguments, ProgramFilter& filter) {
  arguments.option("--include", "GLOB", filter.classes,
                   "Only these classes; repeatable; default: all but the JDK's");
  arguments.option("--exclude", "GLOB", filter.excluded_classes, "Not these classes; repeatable");
  arguments.option("--method", "GLOB", filter.methods, "Only methods of this name; repeatable");
  arguments.option("--thread", "GLOB", filter.threads, "Only threads of this name; repeatable");
}

ProgramFilter with_single_events(ProgramFilter filter) {
  filter.events = split(join(filter.events, ","), ", ");
  return filter;
}

}  // namespace cts
