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

}  // namespace

ObservedThread::ObservedThread() {
  const LocalFrame frame;
  const std::string name = observer().GetThreadInfo(nullptr).name;
  section = unique_section(name);
  is_chosen = program_filter().has_thread(name);
}

bool belongs_to_program(jthread thread) {
  const LocalFrame frame;
  const ThreadInfo thread_info = observer().GetThreadInfo(thread);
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

}  // namespace cts
