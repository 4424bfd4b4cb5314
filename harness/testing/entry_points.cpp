// What an area's library exports: to the runner, to the VM, and to the class cts.Agent.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <exception>

#include "agent/names.hpp"
#include "agent/say.hpp"
#include "agent/trace_writer.hpp"
#include "agent/vm.hpp"
#include "testing/registry.hpp"
#include "testing/test.hpp"

namespace cts {
namespace {

const TestCase* running_case = nullptr;

Test& running_test() {
  static auto& test = *new Test();
  return test;
}

const Test::Plan& plan() { return running_test().plan(); }

void run_all(const std::vector<Test::Action>& actions) {
  for (const Test::Action& action : actions) {
    const LocalFrame frame;
    guarded(action);
  }
}

/// Reached when a Failure leaves one of a test's own native methods.
[[noreturn]] void say_why_and_abort() {
  if (const std::exception_ptr failure = std::current_exception()) {
    guarded([&] { std::rethrow_exception(failure); });
  }
  std::abort();
}

Subject test_subject(const std::string& package_prefix) {
  return {
      package_prefix, "cts-",
      [package_prefix](std::string_view name) { return name.starts_with(package_prefix); },
      [](const MemberName& method) { return method.name != "run" || method.signature != "()V"; }};
}

void load(std::string_view options) {
  const std::size_t comma = std::min(options.find(','), options.size());
  running_case = &find_test(options.substr(0, comma));
  const std::string trace_path(options.substr(std::min(comma + 1, options.size())));
  open_trace(std::make_unique<FileSink>(trace_path));
  trace_writer().record("loaded");
  std::set_terminate(say_why_and_abort);
  set_subject(test_subject(std::string(options.substr(0, options.find('/') + 1))));
  const Section section("vm");
  guarded([] {
    if (running_case->on_virtual_threads) {
      running_test().require(Capability::support_virtual_threads);
    }
    running_case->body(running_test());
  });
}

jobject hand_over(const std::string& name, jobjectArray arguments) {
  const auto found = plan().hand_overs.find(name);
  if (found == plan().hand_overs.end()) {
    throw Failure(words("the agent has no hand-over called", name));
  }
  Call call(elements_of(arguments));
  found->second(call);
  return call.answer();
}

std::string show_part(jobject part) {
  const bool is_text =
      part != nullptr && class_name(local(jni()->GetObjectClass(part))) == "java/lang/String";
  return is_text ? text_of(part) : show(unbox(part));
}

template <typename Action>
void unless_warming_up(const Action& action) {
  if (current_pass() != Pass::warming_up) {
    guarded(action);
  }
}

}  // namespace

extern "C" {

JNIEXPORT const char* cts_describe_tests() {
  static const std::string description = describe_tests();
  return description.c_str();
}

JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM* vm, char* options, void* /*reserved*/) {
  set_vm(vm);
  try {
    load(options != nullptr ? options : "");
    return plan().load_result;
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "jvmti-cts: %s\n", failure.what());
    return JNI_ERR;
  }
}

JNIEXPORT void JNICALL Agent_OnUnload(JavaVM* /*vm*/) {
  const Section section("vm");
  for (const Test::Action& action : plan().unload) {
    guarded(action);
  }
}

JNIEXPORT jobject JNICALL Java_cts_Agent_call(JNIEnv* /*env*/, jclass /*agent*/, jstring name,
                                              jobjectArray arguments) {
  jobject answer = nullptr;
  unless_warming_up([&] { answer = hand_over(text_of(name), arguments); });
  return answer;
}

JNIEXPORT void JNICALL Java_cts_Agent_say(JNIEnv* /*env*/, jclass /*agent*/, jobjectArray parts) {
  unless_warming_up([&] {
    std::string line;
    for (jobject part : elements_of(parts)) {
      line = words(line, show_part(part));
    }
    say_line(line);
  });
}

JNIEXPORT void JNICALL Java_cts_Agent_giveName(JNIEnv* /*env*/, jclass /*agent*/, jstring name,
                                               jobject object) {
  unless_warming_up([&] { name_object(text_of(name), object); });
}

JNIEXPORT void JNICALL Java_cts_Agent_unsupported(JNIEnv* /*env*/, jclass /*agent*/,
                                                  jstring reason) {
  guarded([&] { unsupported(text_of(reason)); });
}

JNIEXPORT void JNICALL Java_cts_Agent_finish(JNIEnv* /*env*/, jclass /*agent*/) {
  trace_writer().record("finished");
}

JNIEXPORT jboolean JNICALL Java_cts_Agent_usesVirtualThreads(JNIEnv* /*env*/, jclass /*agent*/) {
  return running_case->on_virtual_threads ? JNI_TRUE : JNI_FALSE;
}

// Reflection would do, but on newer JDKs it costs more than the rest of a test.
JNIEXPORT jobject JNICALL Java_cts_Agent_instantiate(JNIEnv* env, jclass /*agent*/, jclass type) {
  jmethodID constructor = env->GetMethodID(type, "<init>", "()V");
  return constructor != nullptr ? env->NewObject(type, constructor) : nullptr;
}

JNIEXPORT void JNICALL Java_cts_Agent_beginPass(JNIEnv* /*env*/, jclass /*agent*/) {
  if (current_pass() == Pass::cold) {
    run_all(plan().set_up);
  } else {
    set_pass(Pass::warm);
  }
  run_all(plan().before);
  for (const Environment* env : Environment::all()) {
    guarded([&] { env->begin_scenario(); });
  }
}

JNIEXPORT void JNICALL Java_cts_Agent_endPass(JNIEnv* /*env*/, jclass /*agent*/) {
  for (const Environment* env : Environment::all()) {
    guarded([&] { env->end_scenario(); });
  }
  run_all(plan().after);
}

JNIEXPORT jint JNICALL Java_cts_Agent_beginWarmUp(JNIEnv* /*env*/, jclass /*agent*/) {
  if (plan().warm_up_runs > 0) {
    set_pass(Pass::warming_up);
  }
  return plan().warm_up_runs;
}

}  // extern "C"
}  // namespace cts
