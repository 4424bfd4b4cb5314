#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <sstream>

#include "testing/cts.hpp"

namespace {

/// What the process writes to its standard output and error during the action.
std::string output_of(const Test::Action& action) {
  const char* file = "verbose.txt";
  const int capture = open(file, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
  if (capture < 0) {
    throw Failure(words("cannot create", file));
  }
  const std::array saved{dup(STDOUT_FILENO), dup(STDERR_FILENO)};
  const auto redirect = [](int output, int error) {
    std::fflush(nullptr);
    dup2(output, STDOUT_FILENO);
    dup2(error, STDERR_FILENO);
  };
  redirect(capture, capture);
  guarded(action);
  redirect(saved[0], saved[1]);
  for (const int descriptor : {capture, saved[0], saved[1]}) {
    close(descriptor);
  }
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  std::remove(file);
  return text.str();
}

}  // namespace

CTS_TEST(verbose_flags, "Each verbose flag can be set and cleared", spec("SetVerboseFlag"),
         program("Idle")) {
  const auto set_and_clear = [] {
    for (const jvmtiVerboseFlag flag :
         {JVMTI_VERBOSE_OTHER, JVMTI_VERBOSE_GC, JVMTI_VERBOSE_CLASS, JVMTI_VERBOSE_JNI}) {
      const Error set = jvmti().call<Function::SetVerboseFlag>(flag, JNI_TRUE);
      say("flag", static_cast<jint>(flag), "set:", set,
          "cleared:", jvmti().call<Function::SetVerboseFlag>(flag, JNI_FALSE));
    }
  };
  set_and_clear();
  test.set_up(set_and_clear);
}

CTS_TEST(verbose_output, "The loading of a class is printed while its flag, and no other, is set",
         spec("SetVerboseFlag"), recommended(), program("Loading")) {
  test.set_up([] {
    const auto load = [](const char* when) {
      const std::string output = output_of([] { call_java("Loading.load"); });
      say(when, "the output names the class:", output.find("Loaded") != std::string::npos);
    };
    jvmti().SetVerboseFlag(JVMTI_VERBOSE_CLASS, JNI_TRUE);
    load("set:");
    jvmti().SetVerboseFlag(JVMTI_VERBOSE_GC, JNI_FALSE);
    load("another is cleared:");
    jvmti().SetVerboseFlag(JVMTI_VERBOSE_CLASS, JNI_FALSE);
    load("cleared:");
  });
}
