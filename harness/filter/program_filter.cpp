#include "filter/program_filter.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace cts {
namespace {

struct FamilyMember {
  std::string_view family;
  Event event;
  bool is_default;
};

// Steps are many, and monitor events differ from run to run.
constexpr std::array family_members{FamilyMember{"threads", Event::ThreadStart, true},
                                    FamilyMember{"threads", Event::ThreadEnd, true},
                                    FamilyMember{"threads", Event::VirtualThreadStart, true},
                                    FamilyMember{"threads", Event::VirtualThreadEnd, true},
                                    FamilyMember{"steps", Event::SingleStep, false},
                                    FamilyMember{"fields", Event::FieldAccess, true},
                                    FamilyMember{"fields", Event::FieldModification, true},
                                    FamilyMember{"methods", Event::MethodEntry, true},
                                    FamilyMember{"methods", Event::MethodExit, true},
                                    FamilyMember{"classes", Event::ClassLoad, true},
                                    FamilyMember{"classes", Event::ClassPrepare, true},
                                    FamilyMember{"exceptions", Event::Exception, true},
                                    FamilyMember{"exceptions", Event::ExceptionCatch, true},
                                    FamilyMember{"monitors", Event::MonitorContendedEnter, false},
                                    FamilyMember{"monitors", Event::MonitorContendedEntered, false},
                                    FamilyMember{"monitors", Event::MonitorWait, false},
                                    FamilyMember{"monitors", Event::MonitorWaited, false}};

struct ListOption {
  std::string_view key;
  std::vector<std::string> ProgramFilter::* values;
};

constexpr std::array list_options{
    ListOption{"events=", &ProgramFilter::events}, ListOption{"include=", &ProgramFilter::classes},
    ListOption{"exclude=", &ProgramFilter::excluded_classes},
    ListOption{"method=", &ProgramFilter::methods}, ListOption{"thread=", &ProgramFilter::threads}};

constexpr std::string_view output_key = "output=";

bool is_named_by(const FamilyMember& member, std::string_view name) {
  return name == "all" || name == member.family || name == info(member.event).name;
}

bool any_matches(const std::vector<std::string>& globs, const std::string& text) {
  return std::ranges::any_of(
      globs, [&](const std::string& glob) { return fnmatch(glob.c_str(), text.c_str(), 0) == 0; });
}

/// A glob may be written with dots or with slashes.
bool any_matches_class(const std::vector<std::string>& globs, std::string_view name) {
  std::string dotted(name);
  std::ranges::replace(dotted, '/', '.');
  return any_matches(globs, dotted) || any_matches(globs, std::string(name));
}

bool is_in_jdk(std::string_view name) {
  constexpr std::array<std::string_view, 5> roots{"java/", "javax/", "jdk/", "sun/", "com/sun/"};
  return std::ranges::any_of(roots, [&](std::string_view root) { return name.starts_with(root); });
}

/// Hidden classes, and the lambda classes that came before them, differ between JVMs.
bool is_made_by_vm(std::string_view name) {
  return name.find('.') != std::string_view::npos ||
         name.find("$$Lambda") != std::string_view::npos;
}

}  // namespace

ProgramFilter ProgramFilter::from_agent_options(std::string_view options) {
  ProgramFilter filter;
  while (!options.empty() && !options.starts_with(output_key)) {
    const std::string_view item = options.substr(0, options.find(','));
    options.remove_prefix(std::min(item.size() + 1, options.size()));
    const auto* option = std::ranges::find_if(
        list_options, [&](const ListOption& known) { return item.starts_with(known.key); });
    if (option == list_options.end()) {
      throw std::invalid_argument("'" + std::string(item) +
                                  "' is not events=, include=, exclude=, method=, thread= or "
                                  "output= with a value");
    }
    (filter.*option->values).emplace_back(item.substr(option->key.size()));
  }
  filter.output = options.substr(std::min(output_key.size(), options.size()));
  return filter;
}

std::string ProgramFilter::to_agent_options() const {
  std::string options;
  for (const ListOption& option : list_options) {
    for (const std::string& value : this->*option.values) {
      if (value.find(',') != std::string::npos) {
        throw std::invalid_argument("the glob '" + value +
                                    "' holds a comma: repeat the option, or match it with ?");
      }
      options.append(option.key).append(value).append(",");
    }
  }
  return options.append(output_key).append(output);
}

std::vector<Event> ProgramFilter::chosen_events() const {
  for (const std::string& name : events) {
    if (std::ranges::none_of(family_members, [&](const FamilyMember& member) {
          return is_named_by(member, name);
        })) {
      throw std::invalid_argument("'" + name +
                                  "' is not threads, steps, fields, methods, classes, exceptions, "
                                  "monitors, all, or one of their events");
    }
  }
  std::vector<Event> chosen;
  for (const FamilyMember& member : family_members) {
    const auto names_member = [&](const std::string& name) { return is_named_by(member, name); };
    if (events.empty() ? member.is_default : std::ranges::any_of(events, names_member)) {
      chosen.push_back(member.event);
    }
  }
  return chosen;
}

bool ProgramFilter::has_class(std::string_view name) const {
  return (classes.empty() ? !is_in_jdk(name) : any_matches_class(classes, name)) &&
         !any_matches_class(excluded_classes, name) && !is_made_by_vm(name);
}

bool ProgramFilter::has_method(const std::string& name) const {
  return methods.empty() || any_matches(methods, name);
}

bool ProgramFilter::has_thread(const std::string& name) const {
  return threads.empty() || any_matches(threads, name);
}

}  // namespace cts
