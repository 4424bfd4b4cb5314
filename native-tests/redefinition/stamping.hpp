// Environments that stamp a class, as the scenario tells them to.
#pragma once

#include "changes.hpp"

/// Gives each environment a hook that writes its event. The hand-over "stamp" has a letter for each
/// of them in turn, which is a blank for one that is to leave the class alone.
inline void stamp_on_request(Test& test, const std::vector<Environment*>& environments) {
  static std::string stamps;
  stamps.assign(environments.size(), ' ');
  for (std::size_t index = 0; index < environments.size(); ++index) {
    stamp_classes(*environments[index], [index] { return stamps.at(index); });
  }
  test.at("stamp", [](Call& call) { stamps = call.text(); });
  environments.front()->on<ClassFileLoadHook>([](const ClassFileLoadHook& event) {
    if (is_about(event, "Stamped$A") &&
        (!same(event.loader, object_named("the loader")) ||
         !same(event.protection_domain, object_named("the domain")))) {
      say("but by", event.loader, "in", event.protection_domain);
    }
  });
  Installer::answer_version_calls(test);
}

inline Environment& capable_environment(std::string label) {
  Environment& env = Environment::create(std::move(label));
  env.require(Capability::retransform_classes);
  return env;
}

/// Serves the hand-over "retransform" from an environment that has no hook.
inline void retransform_on_request(Test& test) {
  const Environment& env = capable_environment("");
  test.at("retransform", [&env](Call& call) { env.RetransformClasses({call.klass()}); });
}

/// Serves Change.to() from an environment that has no hook.
inline void redefine_on_request(Test& test) {
  const Environment& env = Environment::create();
  env.require(Capability::redefine_classes);
  test.at("install", [&env](Call& call) { redefine(env, Installer::versions_in(call)); });
}
