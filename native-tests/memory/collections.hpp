#pragma once

#include "testing/cts.hpp"
#include "testing/eventually.hpp"

/// Counts the collection events of one environment. The test enables them.
class Collections {
 public:
  explicit Collections(Environment& env) : env_(&env) {
    env.require(Capability::generate_garbage_collection_events);
    env.handle<GarbageCollectionStart>(
        [this](const GarbageCollectionStart&) { out_of_turn_ += starts_++ != finishes_ ? 1 : 0; });
    env.handle<GarbageCollectionFinish>(
        [this](const GarbageCollectionFinish&) { out_of_turn_ += ++finishes_ != starts_ ? 1 : 0; });
  }

  void enable_both() const {
    env_->enable(Event::GarbageCollectionStart);
    env_->enable(Event::GarbageCollectionFinish);
  }

  [[nodiscard]] jint starts() const { return starts_; }
  [[nodiscard]] jint finishes() const { return finishes_; }
  [[nodiscard]] jint out_of_turn() const { return out_of_turn_; }

 private:
  const Environment* env_;
  std::atomic<jint> starts_;
  std::atomic<jint> finishes_;
  std::atomic<jint> out_of_turn_;
};
