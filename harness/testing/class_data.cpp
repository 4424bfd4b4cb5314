#include "testing/class_data.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "agent/names.hpp"
#include "agent/say.hpp"
#include "agent/tracer.hpp"

namespace cts {
namespace {

std::string_view as_text(const Bytes& data) {
  return {reinterpret_cast<const char*>(data.data()), data.size()};
}

}  // namespace

bool is_about(const ClassFileLoadHook& event, std::string_view class_name) {
  return event.name != nullptr && event.name == qualified(class_name);
}

Bytes class_data(const ClassFileLoadHook& event) {
  return {event.class_data, event.class_data + event.class_data_len};
}

void replace_class_data(const Jvmti& env, const ClassFileLoadHook& event, const Bytes& data) {
  *event.new_class_data = env.Allocate(static_cast<jlong>(data.size())).release();
  *event.new_class_data_len = static_cast<jint>(data.size());
  std::ranges::copy(data, *event.new_class_data);
}

Bytes edited(Bytes data, std::string_view text, std::string_view replacement) {
  if (const std::size_t at = as_text(data).find(text); at != std::string_view::npos) {
    std::ranges::copy(replacement, &data[at]);
  }
  return data;
}

void stamp_classes(Environment& env, std::function<char()> stamp) {
  env.on<ClassFileLoadHook>([&env, stamp = std::move(stamp)](const ClassFileLoadHook& event) {
    constexpr std::string_view unstamped = "stamps:......";
    const Bytes data = class_data(event);
    const std::size_t at = as_text(data).find(unstamped.substr(0, unstamped.find('.')));
    if (at == std::string_view::npos) {
      return;
    }
    const std::string found(as_text(data).substr(at, unstamped.size()));
    say(env.label().empty() ? "" : env.label() + ':', event, "with", found);
    if (stamp() != ' ') {
      replace_class_data(env, event,
                         edited(data, found, found.substr(0, found.find('.')) + stamp()));
    }
  });
}

void stamp_classes(Environment& env, char stamp) {
  stamp_classes(env, [stamp] { return stamp; });
}

}  // namespace cts
