#include <bit>

#include "testing/cts.hpp"
#include "testing/thread_control.hpp"

CTS_TEST(local_storage, "Each pair of environment and thread has a pointer of its own, first null",
         spec("SetThreadLocalStorage"), spec("GetThreadLocalStorage"), also_virtual()) {
  static const std::array envs{&jvmti(), &Environment::create()};
  static constexpr auto stored = [](std::size_t env, jthread thread) {
    return hex(std::bit_cast<std::uintptr_t>(envs.at(env)->GetThreadLocalStorage(thread)));
  };
  offer_thread_control(test);
  test.at("set", [](Call& call) {
    envs.at(call.integer(0))
        ->SetThreadLocalStorage(call.object(1), std::bit_cast<void*>(call.value(2).bits.j));
  });
  test.at("show", [](Call& call) {
    say(call.object(), "has", stored(0, call.object()), stored(1, call.object()));
  });
}
