// A fault for each value that the VM gives an agent: outputs, and the arguments of callbacks.
#include <algorithm>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

/// Makes the effect that applies a change to each value of one output.
using ValueReach = std::function<Effect(Change)>;
using ListReach = std::function<Effect(Edit)>;

void spoil_list(Subject subject, const std::string& label, std::string_view type, ListKind kind,
                const ListReach& reach);

void spoil_value(Subject subject, const std::string& label, std::string_view name,
                 std::string_view type, const ValueReach& reach) {
  for (const Spoiler& spoiler : spoilers(name, type)) {
    fault(subject, label + '-' + spoiler.how, always, reach(spoiler.change));
  }
  for (const StructField& field : fields_of(type)) {
    const std::string path = label + '.' + std::string(field.name);
    if (field.count_offset != 0) {
      const auto kind = field.type == "jthread" ? ListKind::unordered : ListKind::ordered;
      spoil_list(subject, path, field.type, kind, [&](const Edit& change) {
        return reach(
            [&field, change](Call& call, void* at) { edit_list(call, at, field, change); });
      });
    } else {
      spoil_value(subject, path, field.name, field.type, [&](const Change& change) {
        return reach([&field, change](Call& call, void* at) {
          change(call, static_cast<char*>(at) + field.offset);
        });
      });
    }
  }
}

void spoil_one_element(Subject subject, const std::string& label, std::string_view type,
                       const ListReach& reach) {
  const StructField part = fields_of(type).empty() ? StructField{"", type, 0} : fields_of(type)[0];
  const Change change = spoilers(part.name, part.type)[0].change;
  for (const bool is_first : {true, false}) {
    fault(subject, label + (is_first ? "-first-wrong" : "-last-wrong"), always,
          reach([=](Call& call, Elements& list) {
            if (list.size() > 1) {
              change(call, (is_first ? list.front() : list.back()).data() + part.offset);
            }
          }));
  }
}

void spoil_list(Subject subject, const std::string& label, std::string_view type, ListKind kind,
                const ListReach& reach) {
  const auto add = [&](const char* how, void (*change)(Elements&)) {
    fault(subject, label + how, always, reach([change](Call&, Elements& list) {
            if (!list.empty()) {
              change(list);
            }
          }));
  };
  // An agent would free the strings of a repeated element twice.
  const bool can_repeat = type != "char*" && type != "jvmtiLocalVariableEntry" &&
                          !type.starts_with("jvmtiExtension") && type != "unsigned char";
  if (kind == ListKind::ordered || kind == ListKind::unordered) {
    add("-lacks-first", [](Elements& list) { list.erase(list.begin()); });
    add("-lacks-last", [](Elements& list) { list.pop_back(); });
    if (can_repeat) {
      add("-repeats-first",
          [](Elements& list) { list.insert(list.begin(), Elements::value_type(list[0])); });
    }
  } else if (kind == ListKind::open && can_repeat && subject.is_function()) {
    add("-repeats-all", [](Elements& list) {
      const Elements copy = list;
      list.insert(list.end(), copy.begin(), copy.end());
    });
  }
  if (kind == ListKind::ordered || kind == ListKind::parallel) {
    fault(subject, label + "-reversed", always, reach(reverse_elements));
  }
  if (kind != ListKind::open) {
    spoil_one_element(subject, label, type, reach);
  }
  if (kind == ListKind::open || !fields_of(type).empty()) {
    spoil_value(subject, label, "", type, [&](const Change& change) {
      return reach([change](Call& call, Elements& list) {
        for (std::string& element : list) {
          change(call, element.data());
        }
      });
    });
  }
}

void spoil_parameter(Subject subject, const Parameter& parameter) {
  std::string label(parameter.name);
  label.resize(label.size() - (label.ends_with("_ptr") ? std::strlen("_ptr") : 0));
  const std::string_view name = parameter.name;
  bool belongs_to_list = false;
  for (const ListInfo& list : all_lists()) {
    if (list.subject == subject && list.name == name) {
      spoil_list(subject, label, list.element_type, list.kind,
                 [name](Edit change) { return edit(name, std::move(change)); });
    }
    belongs_to_list |= list.subject == subject && (list.name == name || list.count == name);
  }
  if (!belongs_to_list) {
    spoil_value(subject, label, name,
                parameter.is_output ? pointee(parameter.type) : parameter.type,
                [name](const Change& change) {
                  return deliver([name, change](Call& call) {
                    if (void* value = value_address(call, name)) {
                      change(call, value);
                    }
                  });
                });
  }
}

CTS_VARIANTS(spoilt_outputs) {
  for (const FunctionInfo& function : all_functions()) {
    for (const Parameter& parameter : function.parameters) {
      if (parameter.is_output) {
        spoil_parameter(function.id, parameter);
      }
    }
  }
  for (const EventInfo& event : all_events()) {
    for (const Parameter& parameter : event.parameters) {
      if (!parameter.is_output && parameter.name != "reserved" &&
          parameter.name != "compile_info") {
        spoil_parameter(event.id, parameter);
      }
    }
  }
  // The rest need a copy, or a call of the VM that a heap callback may not make: see narrow/heap.
  constexpr std::array plain_types{"jint", "jlong", "jvalue"};
  for (const Subject& callback : heap_callbacks()) {
    for (const Parameter& parameter : callback.parameters()) {
      if (std::ranges::find(plain_types, parameter.type) != plain_types.end()) {
        spoil_parameter(callback, parameter);
      }
    }
  }
}

}  // namespace
}  // namespace cts::faults
