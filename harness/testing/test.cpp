#include "testing/test.hpp"

namespace cts {

void Test::at(const std::string& name, std::function<void(Call&)> action) {
  plan_.hand_overs[name] = std::move(action);
}

void Test::at(const std::string& name, Action action) {
  at(name, [action = std::move(action)](Call& /*call*/) { action(); });
}

}  // namespace cts
