#pragma once

#include "testing/cts.hpp"

/// Adds a hand-over for each function that updates a module. It takes the function's arguments and
/// writes them with the result.
inline void offer_updates(Test& test) {
  const auto offer = [&test](Function name, void (*update)(const Call&)) {
    test.at(show(name), [name, update](Call& call) {
      const Error error = error_of([&] { update(call); });
      if (error == Error::UNMODIFIABLE_MODULE && !jvmti().IsModifiableModule(call.object())) {
        unsupported("modifiable modules");
      }
      say(name, call.objects(), error);
    });
  };
  offer(Function::AddModuleReads,
        [](const Call& call) { jvmti().AddModuleReads(call.object(0), call.object(1)); });
  offer(Function::AddModuleExports, [](const Call& call) {
    jvmti().AddModuleExports(call.object(0), call.text(1).c_str(), call.object(2));
  });
  offer(Function::AddModuleOpens, [](const Call& call) {
    jvmti().AddModuleOpens(call.object(0), call.text(1).c_str(), call.object(2));
  });
  offer(Function::AddModuleUses,
        [](const Call& call) { jvmti().AddModuleUses(call.object(0), call.klass(1)); });
  offer(Function::AddModuleProvides, [](const Call& call) {
    jvmti().AddModuleProvides(call.object(0), call.klass(1), call.klass(2));
  });
}
