// Two ways to follow ClassLoad and ClassPrepare.
#pragma once

#include <mutex>

#include "testing/cts.hpp"

inline void trace_class_events(Test& test) {
  test.trace(Event::ClassLoad);
  test.trace(Event::ClassPrepare);
}

/// The events of each class apart, since a VM may load and link other classes early.
class Histories {
 public:
  void add(jclass klass, std::string entry) {
    Reference<jclass> kept = global(klass);
    const std::lock_guard lock(mutex_);
    entries_.emplace_back(std::move(kept), std::move(entry));
  }

  std::vector<std::string> of(jclass klass) {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> history;
    for (const auto& [subject, entry] : entries_) {
      if (same(subject, klass)) {
        history.push_back(entry);
      }
    }
    return history;
  }

 private:
  std::mutex mutex_;
  std::vector<std::pair<Reference<jclass>, std::string>> entries_;
};

/// Records the events of all classes. The hand-over "initializing" adds to a class's history, and
/// "history" writes it under a label, its first argument. So does "events", in sorted order.
inline void record_histories(Test& test) {
  static auto& histories = *new Histories();
  const auto record = [](const char* what) {
    return [what](const auto& event) {
      const bool has_names = bookkeeping().GetPhase() == JVMTI_PHASE_LIVE;
      histories.add(event.klass, words(what, has_names ? words("on", event.thread) : ""));
    };
  };
  test.on<ClassLoad>(record("load"), Filter::everything);
  test.on<ClassPrepare>(record("prepare"), Filter::everything);
  test.at("initializing", [](Call& call) { histories.add(call.klass(), "initializing"); });
  test.at("history", [](Call& call) { say(call.text(0), histories.of(call.klass(1))); });
  test.at("events", [](Call& call) { say(call.text(0), sorted(histories.of(call.klass(1)))); });
}
