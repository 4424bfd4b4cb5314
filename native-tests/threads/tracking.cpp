#include <mutex>

#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

namespace {

/// A debugger's table of threads: found by hash code, told apart by weak reference.
class ThreadTable {
 public:
  void add(jthread thread) {
    Entry entry{jvmti().GetObjectHashCode(thread), weak(thread), *own_thread_name(thread)};
    const std::lock_guard lock(mutex_);
    entries_.push_back(std::move(entry));
  }

  [[nodiscard]] std::string find(jthread thread) {
    const jint hash_code = jvmti().GetObjectHashCode(thread);
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
      return entry.hash_code == hash_code && same(entry.thread, thread);
    });
    return found != entries_.end() ? found->first_name : "nothing";
  }

  /// Asks through the weak references themselves.
  [[nodiscard]] std::vector<std::string> states() {
    std::vector<std::string> shown;
    const std::lock_guard lock(mutex_);
    shown.reserve(entries_.size());
    for (const Entry& entry : entries_) {
      shown.push_back(words(entry.first_name, state_of(entry.thread)));
    }
    return shown;
  }

 private:
  struct Entry {
    jint hash_code;
    Reference<jthread> thread;
    std::string first_name;
  };

  std::mutex mutex_;
  std::vector<Entry> entries_;
};

}  // namespace

CTS_TEST(tracking, "A thread is found by hash code and weak reference across collections",
         spec("GetObjectHashCode"), spec("ThreadStart"), spec("ThreadEnd"), spec("jthread")) {
  static auto& table = *new ThreadTable();
  offer_thread_control(test);
  test.on<ThreadStart>([](const ThreadStart& event) { table.add(event.thread); });
  test.on<ThreadEnd>([](const ThreadEnd& event) {
    jvmti().ForceGarbageCollection();
    say("ends as", table.find(event.thread));
  });
  test.at("review", [] {
    jvmti().ForceGarbageCollection();
    std::vector<std::string> found;
    for (jthread thread : jvmti().GetAllThreads()) {
      if (own_thread_name(thread) == "renamed") {
        found.push_back(table.find(thread));
      }
    }
    say("found", sorted(found), "and", sorted(table.states()));
  });
}
