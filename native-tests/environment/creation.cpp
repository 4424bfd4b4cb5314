// GetEnv, and what an environment tells about the VM's interface.
#include <set>

#include "testing/cts.hpp"
#include "testing/native_threads.hpp"

namespace {

constexpr jint version_of(jint major, jint minor = 0) {
  return JVMTI_VERSION_INTERFACE_JVMTI | major << JVMTI_VERSION_SHIFT_MAJOR |
         minor << JVMTI_VERSION_SHIFT_MINOR;
}

std::string ask_for_environment(jint version) {
  static std::set<void*> given;
  void* env = nullptr;
  const jint result = vm()->GetEnv(&env, version);
  if (result != JNI_OK) {
    return result == JNI_EVERSION ? "EVERSION" : show(result);
  }
  const Jvmti created(static_cast<jvmtiEnv*>(env), Jvmti::Coverage::measured);
  return words(given.insert(env).second ? "a new one" : "an old one", "in", created.GetPhase(),
               "holding", created.GetCapabilities());
}

void ask_for_each_version() {
  say("1.0:", ask_for_environment(version_of(1, 0)));
  say("1.1:", ask_for_environment(version_of(1, 1)));
  say("1.2:", ask_for_environment(version_of(1, 2)));
  say("its own:", ask_for_environment(jvmti().GetVersionNumber()));
  say("its own again:", ask_for_environment(jvmti().GetVersionNumber()));
  say("4000.0:", ask_for_environment(version_of(4000)));
}

}  // namespace

CTS_TEST(get_env, "Each GetEnv for a version that the VM has makes a new, empty environment",
         spec("jvmtiEnvAccess"), spec("environments"), program("Idle")) {
  ask_for_each_version();
  test.set_up([] {
    ask_for_each_version();
    run_on_native_thread([] {
      const Attachment attachment("attached");
      say(ask_for_environment(JVMTI_VERSION_1_2));
    });
  });
}

CTS_TEST(version_number, "The version names the interface, and the release of the platform",
         spec("GetVersionNumber")) {
  static const jint on_load = jvmti().GetVersionNumber();
  say("interface", hex(on_load & JVMTI_VERSION_MASK_INTERFACE_TYPE));
  test.at("platform", [](Call& call) {
    const jint release = call.integer();
    // The interface did not change with releases 10 and 12.
    const jint wanted = release == 8                     ? version_of(1, 2)
                        : release == 10 || release == 12 ? version_of(release - 1)
                                                         : version_of(release);
    const jint version = jvmti().GetVersionNumber();
    say("as in the OnLoad phase:", version == on_load);
    say("that of the platform:", (version & ~JVMTI_VERSION_MASK_MICRO) == wanted);
  });
}

CTS_TEST(location_format, "In the format JVMBCI, a location is an index into the bytecodes",
         spec("GetJLocationFormat"), program("Idle")) {
  static const jvmtiJlocationFormat format = jvmti().GetJLocationFormat();
  if (format == JVMTI_JLOCATION_OTHER || format == JVMTI_JLOCATION_MACHINEPC) {
    unsupported("the JVM's locations are not bytecode indices");
  }
  test.set_up([] {
    const LocationRange range = jvmti().GetMethodLocation(find_method("Idle.twice"));
    say("format", static_cast<jint>(format), "then",
        static_cast<jint>(jvmti().GetJLocationFormat()));
    say("locations", range.start, "to", range.end);
  });
}

CTS_TEST(error_names, "Each error has the name of its constant", spec("GetErrorName"),
         program("Idle")) {
  const auto name_each = [] {
    for (const ErrorInfo& error : all_errors()) {
      const bool is_newer =
          (error.id == Error::UNSUPPORTED_OPERATION && jdk() < 21) ||
          (error.id == Error::UNSUPPORTED_REDEFINITION_CLASS_ATTRIBUTE_CHANGED && jdk() < 11) ||
          (error.name.ends_with("_MODULE") && jdk() < 9);
      if (!is_newer) {
        say(static_cast<jint>(error.id), jvmti().GetErrorName(static_cast<jvmtiError>(error.id)));
      }
    }
  };
  name_each();
  test.set_up(name_each);
}

CTS_TEST(get_env_unattached, "GetEnv refuses a thread that is not attached to the running VM",
         spec("jvmtiEnvAccess"), recommended(), program("Idle")) {
  say("a first environment in", jvmti().GetPhase());
  test.set_up([] {
    jint result = JNI_OK;
    run_on_native_thread([&] {
      void* env = nullptr;
      result = vm()->GetEnv(&env, JVMTI_VERSION_1_2);
    });
    say(result == JNI_EDETACHED ? "EDETACHED" : show(result));
  });
}
