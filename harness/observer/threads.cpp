#include "observer/threads.hpp"

#include <mutex>
#include <unordered_map>

#include "agent/show.hpp"

namespace cts {
namespace {

std::string unique_section(const std::string& name) {
  struct Uses {
    std::mutex mutex;
    std::unordered_map<std::string, std::size_t> counts;
  };
  static auto& uses = *new Uses();
  const std::lock_guard lock(uses.mutex);
  const std::size_t count = ++uses.counts[name];
  return words("thread", name.empty() ? "<unnamed>" : name, count > 1 ? '#' + show(count) : "");
}

bool belongs_to_program(const ThreadInfo& thread_info) {
  // Whether the launcher's two threads are announced differs between JVMs.
  if (thread_info.name == "main" || thread_info.name == "DestroyJavaVM") {
    return false;
  }
  for (jthreadGroup group = thread_info.thread_group; group != nullptr;) {
    const ThreadGroupInfo group_info = observer().GetThreadGroupInfo(group);
    if (group_info.name == "main") {
      return true;
    }
    group = group_info.parent;
  }
  return false;
}

}  // namespace

ObservedThread::ObservedThread() {
  const LocalFrame frame;
  const ThreadInfo thread_info = observer().GetThreadInfo(nullptr);
  section = unique_section(thread_info.name);
  is_chosen = program_filter().has_thread(thread_info.name);
  is_of_program = belongs_to_program(thread_info);
}

}  // namespace cts
