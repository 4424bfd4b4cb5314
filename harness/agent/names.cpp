#include "agent/names.hpp"

#include <array>
#include <atomic>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "agent/jvmti.hpp"
#include "agent/show.hpp"
#include "agent/vm.hpp"

namespace cts {
namespace {

struct NamedObject {
  std::string name;
  Reference<jobject> object;
  const NamedObject* earlier;
};

// No lock is held across a call into the VM, where another thread may suspend this one.
struct Names {
  Subject subject;
  std::mutex methods_mutex;
  std::unordered_map<jmethodID, MethodFacts> methods;
  /// In front of the map, so that most events take no lock.
  std::array<std::atomic<const MethodFacts*>, 8191> recent_methods;
  std::atomic<const NamedObject*> latest_object;
};

Names& names() {
  static auto& state = *new Names();
  return state;
}

MethodFacts ask_facts(jmethodID method) {
  const auto klass = local(bookkeeping().GetMethodDeclaringClass(method));
  const MemberName member = bookkeeping().GetMethodName(method);
  const bool in_own_class = is_own(klass);
  return {method,
          class_name(klass) + '.' + member.name + unqualified(member.signature),
          member.signature.at(member.signature.rfind(')') + 1),
          bookkeeping().IsMethodNative(method),
          in_own_class,
          in_own_class && subject().traces_method(member)};
}

const MethodFacts& stored_facts(jmethodID method) {
  {
    const std::lock_guard lock(names().methods_mutex);
    if (const auto known = names().methods.find(method); known != names().methods.end()) {
      return known->second;
    }
  }
  MethodFacts facts = ask_facts(method);
  const std::lock_guard lock(names().methods_mutex);
  return names().methods.emplace(method, std::move(facts)).first->second;
}

}  // namespace

void set_subject(Subject subject) { names().subject = std::move(subject); }

const Subject& subject() { return names().subject; }

const MethodFacts& facts_of(jmethodID method) {
  auto& recent = names().recent_methods;
  auto& slot = recent[std::hash<jmethodID>()(method) % recent.size()];
  const MethodFacts* facts = slot;
  if (facts == nullptr || facts->id != method) {
    slot = facts = &stored_facts(method);
  }
  return *facts;
}

std::string qualified(std::string_view class_name) {
  const bool has_package = class_name.find('/') != std::string_view::npos;
  return (has_package ? "" : subject().package_prefix) + std::string(class_name);
}

std::string unqualified(std::string_view text) {
  const std::string& prefix = subject().package_prefix;
  std::string shorter(text);
  if (prefix.empty()) {
    return shorter;
  }
  for (auto at = shorter.find(prefix); at != std::string::npos; at = shorter.find(prefix, at + 1)) {
    if (at == 0 || shorter[at - 1] == 'L') {
      shorter.erase(at, prefix.size());
    }
  }
  return shorter;
}

bool is_own(jclass klass) {
  const std::string signature = bookkeeping().GetClassSignature(klass).signature;
  const std::string_view element =
      std::string_view(signature).substr(signature.find_first_not_of('['));
  return element.starts_with('L') && subject().has_class(element.substr(1, element.size() - 2));
}

bool is_own(jmethodID method) { return facts_of(method).is_own; }

bool is_traced(jmethodID method) { return facts_of(method).is_traced; }

std::optional<std::string> own_thread_name(jthread thread) {
  const std::string& prefix = subject().thread_prefix;
  const LocalFrame frame;
  std::string name = bookkeeping().GetThreadInfo(thread).name;
  if (name.starts_with(prefix)) {
    return name.substr(prefix.size());
  }
  return name == "main" ? std::optional(std::move(name)) : std::nullopt;
}

void name_object(std::string name, jobject object) {
  auto* named = new NamedObject{std::move(name), weak(object), names().latest_object};
  while (!names().latest_object.compare_exchange_weak(named->earlier, named)) {
  }
}

std::optional<std::string> given_name(jobject object) {
  for (const NamedObject* at = names().latest_object; at != nullptr; at = at->earlier) {
    if (same(at->object, object)) {
      return at->name;
    }
  }
  return std::nullopt;
}

jobject object_named(std::string_view name) {
  for (const NamedObject* at = names().latest_object; at != nullptr; at = at->earlier) {
    if (at->name == name) {
      return jni()->NewLocalRef(at->object);
    }
  }
  throw Failure(words("no object has the name", name));
}

std::string class_name(jclass klass) {
  std::string name = unqualified(bookkeeping().GetClassSignature(klass).signature);
  if (name.starts_with('L')) {
    name = name.substr(1, name.size() - 2);
  }
  // The VM makes up what follows these marks.
  constexpr std::string_view lambda = "$$Lambda";
  if (const auto at = name.find(lambda); at != std::string::npos) {
    name.resize(at + lambda.size());
  } else if (const auto dot = name.find('.'); dot != std::string::npos) {
    name.replace(dot + 1, std::string::npos, "<hidden>");
  }
  return name;
}

}  // namespace cts
