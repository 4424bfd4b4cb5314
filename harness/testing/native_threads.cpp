#include "testing/native_threads.hpp"

#include <memory>
#include <thread>
#include <utility>

#include "agent/say.hpp"
#include "agent/vm.hpp"
#include "testing/environment.hpp"

namespace cts {

void Signal::raise(int times) {
  const std::lock_guard lock(mutex_);
  pending_ += times;
  raised_.notify_all();
}

void Signal::await(int times) {
  std::unique_lock lock(mutex_);
  raised_.wait(lock, [&] { return pending_ >= times; });
  pending_ -= times;
}

Attachment::Attachment(const std::string& name, Kind kind, jthreadGroup group) {
  std::string java_name = "cts-" + name;
  JavaVMAttachArgs arguments{JNI_VERSION_1_6, java_name.data(), group};
  const auto attach =
      kind == Kind::daemon ? &JavaVM::AttachCurrentThreadAsDaemon : &JavaVM::AttachCurrentThread;
  void* env = nullptr;
  if ((vm()->*attach)(&env, &arguments) != JNI_OK) {
    throw Failure(words("the VM refused to attach", name));
  }
}

Attachment::~Attachment() { vm()->DetachCurrentThread(); }

void run_on_native_thread(const std::function<void()>& action) {
  std::thread([&] { guarded(action); }).join();
}

void start_agent_thread(jthread thread, std::function<void()> action, jint priority) {
  using Action = std::function<void()>;
  const auto entry = [](jvmtiEnv* /*env*/, JNIEnv* /*jni_env*/, void* argument) {
    const std::unique_ptr<Action> owned(static_cast<Action*>(argument));
    guarded(*owned);
  };
  jvmti().RunAgentThread(thread, entry, new Action(std::move(action)), priority);
}

}  // namespace cts
