#include "code_log.hpp"

/// Replays a history as far as it concerns some methods, and counts what breaks the rules.
struct CodeCache {
  std::vector<jmethodID> methods;
  History loaded{};
  History unloaded{};
  jint unloads_without_load = 0;
  jint reuses_before_unload = 0;

  void replay(const CodeEvent& event) {
    const auto is_same = [&](const CodeEvent& form) { return form.is_same_code(event); };
    const bool is_subject = std::ranges::count(methods, event.method) > 0;
    if (event.kind == Event::CompiledMethodLoad) {
      reuses_before_unload += static_cast<jint>(std::erase_if(loaded, [&](const CodeEvent& form) {
        return form.contains(event.start) || event.contains(form.start);
      }));
      if (is_subject) {
        loaded.push_back(event);
      }
    } else if (std::erase_if(loaded, is_same) > 0) {
      unloaded.push_back(event);
    } else if (is_subject || std::ranges::count(loaded, event.start, &CodeEvent::start) > 0) {
      ++unloads_without_load;
    }
  }
};

/// Compiles copies of a method and drops each, so that a later one may get its memory.
static std::vector<jmethodID> compile_and_drop(const CodeLog& log) {
  constexpr int copies = 2;
  std::vector<jmethodID> methods;
  for (bool is_compiled = true; is_compiled && methods.size() < copies;) {
    {
      const LocalFrame frame;
      const FreshMethod method;
      methods.push_back(method.id());
      method.heat(log, 2);
      is_compiled = !log.loads_of(method.id()).empty();
      // Two collections may unload a form that a better one has replaced, and a third the class.
      jvmti().ForceGarbageCollection();
      jvmti().ForceGarbageCollection();
    }
    jvmti().ForceGarbageCollection();
  }
  return methods;
}

static std::ptrdiff_t unloads_in(const CodeLog& log) {
  return std::ranges::count(log.history(), Event::CompiledMethodUnload, &CodeEvent::kind);
}

CTS_TEST(compiled_unload,
         "CompiledMethodUnload names a loaded form once, before its memory is used again, and "
         "GenerateEvents then leaves that form out",
         spec("CompiledMethodUnload"), spec("GenerateEvents"), program("Compiling")) {
  const CodeLog& log = CodeLog::create({Event::CompiledMethodLoad, Event::CompiledMethodUnload});
  const CodeLog& disabled = CodeLog::create({Event::CompiledMethodUnload});
  disabled.env().disable(Event::CompiledMethodUnload);
  const CodeLog& last = CodeLog::create({Event::CompiledMethodUnload});
  test.at("drive", [&log, &disabled, &last] {
    CodeCache cache{compile_and_drop(log)};
    eventually([&] { return unloads_in(log) > 0; }, patience);
    for (const CodeEvent& event : log.history()) {
      cache.replay(event);
    }
    say("unloads without a load:", cache.unloads_without_load);
    say("memory used again before the unload:", cache.reuses_before_unload);
    say_count("generated after the unload:",
              among(cache.unloaded, log.generate(Event::CompiledMethodLoad)),
              [&](const CodeEvent& event) {
                return event.kind == Event::CompiledMethodLoad &&
                       among(cache.loaded, {event}).empty();
              });
    const std::ptrdiff_t unloads = unloads_in(log);
    say("an environment without the loads gets as many:",
        eventually([&] { return unloads_in(last) >= unloads; }));
    say("where it is disabled:", disabled.history().size());
  });
}
