#include "faults/interposer/call.hpp"

#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <vector>

namespace cts::faults {
namespace {

std::map<int, std::vector<Hook>>& hooks_by_subject() {
  static auto& hooks = *new std::map<int, std::vector<Hook>>;
  return hooks;
}

}  // namespace

void install(Hook hook) { hooks_by_subject()[hook.subject.key()].push_back(std::move(hook)); }

bool is_hooked(Subject subject) { return hooks_by_subject().contains(subject.key()); }

Call::Call(Subject subject, Environment& environment, std::span<Word> arguments, Invoker invoker,
           void* target)
    : subject_(subject),
      environment_(environment),
      arguments_(arguments),
      invoker_(invoker),
      target_(target) {
  const auto found = hooks_by_subject().find(subject.key());
  if (found != hooks_by_subject().end()) {
    hooks_ = found->second;
  }
}

void* Call::find(std::string_view parameter) const {
  const auto parameters = subject_.parameters();
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if (parameters[index].name == parameter) {
      return &arguments_[index];
    }
  }
  return nullptr;
}

void* Call::address(std::string_view parameter) const {
  void* argument = find(parameter);
  if (argument == nullptr) {
    std::fprintf(stderr, "faults: %s has no parameter %s\n", std::string(subject_.name()).c_str(),
                 std::string(parameter).c_str());
    std::abort();
  }
  return argument;
}

jint Call::proceed() {
  while (!is_answered_ && !hooks_.empty()) {
    const Hook& hook = hooks_.front();
    hooks_ = hooks_.subspan(1);
    if (hook.when(*this)) {
      hook.effect(*this);
    }
  }
  if (!is_answered_) {
    answer(repeat());
  }
  return result_;
}

void Call::answer(jint result) {
  is_answered_ = true;
  result_ = result;
}

std::function<void()> Call::for_later() const {
  return [invoker = invoker_, target = target_, env = env(),
          words = std::vector(arguments_.begin(), arguments_.end())]() mutable {
    invoker(target, env, words.data());
  };
}

jint Call::repeat_for(const Environment& other) {
  void* target =
      subject_.is_function() ? target_ : other.callbacks[table_index(subject_.event())].load();
  return target != nullptr ? invoker_(target, other.handle, arguments_.data()) : 0;
}

}  // namespace cts::faults
