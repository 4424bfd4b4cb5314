// Collecting the events about machine code, which come on any thread and at any time.
#pragma once

#include <mutex>

#include "testing/cts.hpp"
#include "testing/eventually.hpp"

struct CodeEvent {
  Event kind;
  jmethodID method;
  std::uintptr_t start;
  jint size = 0;
  /// Absent where the event had a null pointer.
  std::optional<std::vector<jvmtiAddrLocationMap>> map{};
  jint map_length = 0;
  std::optional<std::string> name{};

  [[nodiscard]] bool is_load_of(jmethodID loaded) const {
    return kind == Event::CompiledMethodLoad && method == loaded;
  }
  [[nodiscard]] bool is_same_code(const CodeEvent& other) const {
    return method == other.method && start == other.start;
  }
  [[nodiscard]] bool contains(std::uintptr_t address) const {
    return address >= start && address < start + size;
  }
};

using History = std::vector<CodeEvent>;

/// The events that are about the same code as a known one.
inline History among(const History& known, History events) {
  std::erase_if(events, [&](const CodeEvent& event) {
    return std::ranges::none_of(known,
                                [&](const CodeEvent& old) { return old.is_same_code(event); });
  });
  return events;
}

inline std::uintptr_t number_of(const void* address) {
  return reinterpret_cast<std::uintptr_t>(address);
}

/// An environment with callbacks for the three events. They only copy their arguments, since one
/// that GenerateEvents causes must not call JNI.
class CodeLog {
 public:
  /// The log lives as long as the process.
  static CodeLog& create(
      std::initializer_list<Event> enabled,
      const CapabilitySet& capabilities = Capability::generate_compiled_method_load_events) {
    auto& log = *new CodeLog();
    log.env().require(capabilities);
    for (const Event event : enabled) {
      log.env().enable(event);
    }
    return log;
  }

  [[nodiscard]] Environment& env() const { return *env_; }

  [[nodiscard]] History history() const {
    const std::lock_guard lock(mutex_);
    return history_;
  }

  [[nodiscard]] History loads_of(jmethodID method) const {
    const std::lock_guard lock(mutex_);
    History loads;
    std::ranges::copy_if(history_, std::back_inserter(loads),
                         [method](const CodeEvent& event) { return event.is_load_of(method); });
    return loads;
  }

  /// What arrives while GenerateEvents runs, which includes any that the VM sends on its own.
  [[nodiscard]] History generate(Event event) const {
    const auto earlier = std::ssize(history());
    env_->GenerateEvents(static_cast<jvmtiEvent>(event));
    const History all = history();
    return {all.begin() + earlier, all.end()};
  }

 private:
  CodeLog() : env_(&Environment::create()) {
    listen<CompiledMethodLoad>();
    listen<CompiledMethodUnload>();
    listen<DynamicCodeGenerated>();
  }

  template <typename Arguments>
  void listen() {
    env_->handle<Arguments>(
        [this](const Arguments& event) {
          const std::lock_guard lock(mutex_);
          history_.push_back(copy_of(event));
        },
        Filter::everything);
  }

  static CodeEvent copy_of(const CompiledMethodLoad& event) {
    CodeEvent copy{Event::CompiledMethodLoad, event.method, number_of(event.code_addr),
                   event.code_size};
    copy.map_length = event.map_length;
    if (event.map != nullptr) {
      copy.map.emplace(event.map, event.map + std::max(event.map_length, 0));
    }
    return copy;
  }

  static CodeEvent copy_of(const CompiledMethodUnload& event) {
    return {Event::CompiledMethodUnload, event.method, number_of(event.code_addr)};
  }

  static CodeEvent copy_of(const DynamicCodeGenerated& event) {
    CodeEvent copy{Event::DynamicCodeGenerated, nullptr, number_of(event.address), event.length};
    if (event.name != nullptr) {
      copy.name = event.name;
    }
    return copy;
  }

  Environment* env_;
  mutable std::mutex mutex_;
  History history_;
};

/// How often a test lets the VM's own threads run before it takes it that an event will not come.
constexpr int patience = 200;

/// The method of a copy of the class Calls that nothing has run yet. Only JNI calls it, and it
/// calls only native methods, so its code holds no other method and is part of none. The copy can
/// be unloaded once the current local frame has ended.
class FreshMethod {
 public:
  FreshMethod()
      : klass_(static_cast<jclass>(call_java("Compiling.defineCalls").bits.l)),
        callee_(call_java("Compiling.newCallee").bits.l),
        id_(find_method(klass_, "calls")) {}

  [[nodiscard]] jmethodID id() const { return id_; }
  void call() const {
    jni()->CallStaticVoidMethod(klass_, id_, callee_);
    check_java_exception();
  }

  /// Calls it until the log has this many compiled forms, or gives up: none is lawful too.
  void heat(const CodeLog& log, std::size_t forms = 1) const {
    eventually(
        [&] {
          for (int calls = 0; calls < 500; ++calls) {
            call();
          }
          return log.loads_of(id_).size() >= forms;
        },
        patience);
  }

 private:
  jclass klass_;
  jobject callee_;
  jmethodID id_;
};

/// Writes how many of the events have the flaw.
template <typename Flaw>
void say_count(std::string_view what, const History& events, const Flaw& has_flaw) {
  say(what, std::ranges::count_if(events, has_flaw));
}
