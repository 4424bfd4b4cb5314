#include "agent/names.hpp"

#include <atomic>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "agent/jvmti.hpp"
#include "agent/show.hpp"
#include "agent/vm.hpp"

namespace cts {
namespace {

enum class Owner : std::uint8_t { vm, entry_point, test };

struct NamedObject {
  std::string name;
  Reference<jobject> object;
  const NamedObject* earlier;
};

// No lock is held across a call into the VM, where another thread may suspend this one.
struct Names {
  std::string package_prefix;
  std::mutex owners_mutex;
  std::unordered_map<jmethodID, Owner> owners;
  std::atomic<const NamedObject*> latest_object;
};

Names& names() {
  static auto& state = *new Names();
  return state;
}

Owner ask_owner(jmethodID method) {
  if (!is_own(local(bookkeeping().GetMethodDeclaringClass(method)))) {
    return Owner::vm;
  }
  const MemberName member = bookkeeping().GetMethodName(method);
  return member.name == "run" && member.signature == "()V" ? Owner::entry_point : Owner::test;
}

Owner owner_of(jmethodID method) {
  {
    const std::lock_guard lock(names().owners_mutex);
    if (const auto known = names().owners.find(method); known != names().owners.end()) {
      return known->second;
    }
  }
  const Owner owner = ask_owner(method);
  const std::lock_guard lock(names().owners_mutex);
  return names().owners[method] = owner;
}

}  // namespace

void set_own_package(std::string_view package) {
  names().package_prefix = std::string(package) + '/';
}

std::string qualified(std::string_view class_name) {
  const bool has_package = class_name.find('/') != std::string_view::npos;
  return (has_package ? "" : names().package_prefix) + std::string(class_name);
}

std::string unqualified(std::string_view text) {
  const std::string& prefix = names().package_prefix;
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
  return element.starts_with('L' + names().package_prefix);
}

bool is_own(jmethodID method) { return owner_of(method) != Owner::vm; }

bool is_traced(jmethodID method) { return owner_of(method) == Owner::test; }

std::optional<std::string> own_thread_name(jthread thread) {
  constexpr std::string_view prefix = "cts-";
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
