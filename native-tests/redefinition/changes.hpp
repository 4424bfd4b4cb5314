// The two ways to change a loaded class, behind one interface, so that a scenario serves both.
#pragma once

#include <utility>

#include "testing/class_data.hpp"
#include "testing/cts.hpp"

enum class Way : std::uint8_t { redefine, retransform };

struct NewVersion {
  jclass klass;
  Bytes class_file;
};

using NewVersions = std::vector<NewVersion>;

inline void redefine(const Jvmti& env, const NewVersions& versions) {
  std::vector<jvmtiClassDefinition> definitions;
  for (const auto& [klass, class_file] : versions) {
    definitions.push_back({klass, static_cast<jint>(class_file.size()), class_file.data()});
  }
  env.RedefineClasses(definitions);
}

/// Installs new versions through the test's first environment.
class Installer {
 public:
  /// Takes the way's capability, and serves the Java class Change.
  Installer(Test& test, Way way) : way_(way) {
    test.require(way == Way::redefine ? Capability::redefine_classes
                                      : Capability::retransform_classes);
    if (way == Way::retransform) {
      jvmti().handle<ClassFileLoadHook>(supply_pending_version, Filter::everything);
      test.set_up([] { jvmti().enable(Event::ClassFileLoadHook); });
    }
    test.at("install", [*this](Call& call) { install(versions_in(call)); });
    test.at("attempt", [*this](Call& call) {
      call.answer(new_string(show(error_of([&] { install(versions_in(call)); }))));
    });
    answer_version_calls(test);
  }

  void install(const NewVersions& versions) const {
    if (way_ == Way::redefine) {
      redefine(jvmti(), versions);
      return;
    }
    std::vector<jclass> classes;
    std::vector<Pending> offers;
    for (const auto& [klass, class_file] : versions) {
      classes.push_back(klass);
      // An empty class file stands for the one that the class has.
      if (!class_file.empty()) {
        offers.push_back({class_name(klass), global(klass), class_file});
      }
    }
    pending = &offers;
    const Error error = error_of([&] { jvmti().RetransformClasses(classes); });
    pending = nullptr;
    if (error != Error::NONE) {
      throw JvmtiFailure(Function::RetransformClasses, error);
    }
  }

  /// For a test of classes that a VM may otherwise keep unmodifiable.
  void require_any_class() const {
    jvmti().require(way_ == Way::redefine ? Capability::redefine_any_class
                                          : Capability::retransform_any_class);
  }

  /// The arguments are a class and its class file in turn.
  static NewVersions versions_in(const Call& call) {
    NewVersions versions;
    for (std::size_t index = 0; index < call.objects().size(); index += 2) {
      versions.push_back({call.klass(index), call.bytes(index + 1)});
    }
    return versions;
  }

  static void answer_version_calls(Test& test) {
    test.at("version", [](Call& call) {
      jmethodID method = jni()->GetStaticMethodID(call.klass(), "version", "()Ljava/lang/String;");
      check_java_exception();
      call.answer(call_java(method, nullptr));
    });
  }

 private:
  struct Pending {
    std::string name;
    Reference<jclass> klass;
    Bytes class_file;
  };

  static void supply_pending_version(const ClassFileLoadHook& event) {
    if (pending == nullptr || event.class_being_redefined == nullptr) {
      return;
    }
    for (const auto& [name, klass, class_file] : *pending) {
      // HotSpot names the class being redefined also for another that it loads meanwhile.
      if (name == unqualified(show(event.name)) && same(klass, event.class_being_redefined)) {
        replace_class_data(jvmti(), event, class_file);
      }
    }
  }

  static inline thread_local const std::vector<Pending>* pending = nullptr;
  Way way_;
};

using ChangeTestBody = void (*)(Test& test, const Installer& installer);

inline bool add_change_tests(const std::string& name, std::string_view rule,
                             const std::vector<Trait>& traits, ChangeTestBody body) {
  for (const Way way : {Way::redefine, Way::retransform}) {
    std::vector<Trait> all{spec(way == Way::redefine ? "RedefineClasses" : "RetransformClasses")};
    all.insert(all.end(), traits.begin(), traits.end());
    add_test(name + (way == Way::redefine ? ".redefine" : ".retransform"), rule, all,
             [way, body](Test& test) { body(test, Installer(test, way)); });
  }
  return true;
}

/// As CTS_TEST, but adds NAME.redefine and NAME.retransform. The body also has `installer`.
#define CHANGE_TEST(name, rule, ...)                                                     \
  static void name##_body(Test& test, const Installer& installer);                       \
  [[maybe_unused]] static const bool name##_is_added =                                   \
      add_change_tests(CTS_TEST_NAME(CTS_AREA, name), rule, {__VA_ARGS__}, name##_body); \
  static void name##_body([[maybe_unused]] Test& test, [[maybe_unused]] const Installer& installer)
