#include "sample_call.hpp"

#include <map>
#include <utility>

namespace {

/// The references are global and never deleted, because calls in the dead phase use them.
struct Samples {
  jthread thread;
  jthread unstarted_thread;
  jthreadGroup group;
  jobject exception;
  jclass klass;
  jobject module;
  jmethodID method;
  jfieldID field;
  jrawMonitorID monitor;
  Bytes class_file;
};

Samples& samples() {
  static auto& state = *new Samples();
  return state;
}

/// The local of Samples.frame that has the type which the function's name ends with.
jint slot_for(std::string_view function) {
  return function.ends_with("Object")  ? 1
         : function.ends_with("Int")   ? 2
         : function.ends_with("Long")  ? 3
         : function.ends_with("Float") ? 5
                                       : 6;
}

void JNICALL idle_thread(jvmtiEnv* /*env*/, JNIEnv* /*jni*/, void* /*argument*/) {}

jvmtiIterationControl JNICALL stop_at_object(jlong, jlong, jlong*, void*) {
  return JVMTI_ITERATION_ABORT;
}

jvmtiIterationControl JNICALL stop_at_reference(jvmtiObjectReferenceKind, jlong, jlong, jlong*,
                                                jlong, jint, void*) {
  return JVMTI_ITERATION_ABORT;
}

using ArgumentTable = std::map<std::string_view, Argument>;

ArgumentTable arguments_by_name(const FunctionInfo& function) {
  return {{"depth", 1},
          {"start_depth", 0},
          {"slot", slot_for(function.name)},
          {"priority", jint{JVMTI_THREAD_NORM_PRIORITY}},
          {"heap_filter", 0},
          {"except_count", 0},
          {"size_of_callbacks", jint{sizeof(jvmtiEventCallbacks)}},
          {"class_loader", nullptr},
          {"initiating_loader", nullptr},
          {"module", samples().module},
          {"to_module", samples().module},
          {"property", "java.vm.name"},
          {"segment", "."}};
}

ArgumentTable arguments_by_type(const FunctionInfo& function) {
  static const std::array<void*, 64> zeros{};
  static const jlong tag = 1;
  static const char* const prefix = "prefix_";
  const bool starts_thread = function.id == Function::RunAgentThread;
  return {{"jint", 1},
          {"jlong", jlong{1}},
          {"jthread", starts_thread ? samples().unstarted_thread : samples().thread},
          {"jthreadGroup", samples().group},
          {"jobject", samples().exception},
          {"jclass", samples().klass},
          {"jmethodID", samples().method},
          {"jfieldID", samples().field},
          {"jrawMonitorID", samples().monitor},
          {"const char*", "errors"},
          {"char**", &prefix},
          {"const jlong*", &tag},
          {"const jvmtiCapabilities*", &zeros},
          {"const jvmtiEventCallbacks*", &zeros},
          {"const jvmtiHeapCallbacks*", &zeros},
          {"jvmtiEvent", JVMTI_EVENT_DYNAMIC_CODE_GENERATED},
          {"jvmtiHeapObjectFilter", JVMTI_HEAP_OBJECT_TAGGED},
          {"jvmtiStartFunction", &idle_thread},
          {"jvmtiHeapObjectCallback", &stop_at_object},
          {"jvmtiObjectReferenceCallback", &stop_at_reference}};
}

/// Zero or null is valid for what neither table has.
Argument valid_input(const FunctionInfo& function, const Parameter& parameter) {
  if (function.id == Function::SetEventNotificationMode && parameter.name != "mode") {
    return parameter.type == "jthread" ? Argument(nullptr) : Argument(JVMTI_EVENT_THREAD_END);
  }
  if (parameter.type == "const jthread*") {
    // Suspending the current thread would hang a VM that fails to refuse the call.
    return holding(parameter,
                   parameter.name == "thread_list" ? samples().thread : samples().unstarted_thread);
  }
  if (parameter.type == "const jclass*" || parameter.type == "const jvmtiClassDefinition*") {
    return holding(parameter, samples().klass);
  }
  ArgumentTable table = arguments_by_name(function);
  table.merge(arguments_by_type(function));
  const auto found = table.find(table.contains(parameter.name) ? parameter.name : parameter.type);
  return found != table.end() ? found->second : nullptr;
}

template <Function function, typename... Types>
struct Unpacked {
  template <std::size_t... index>
  static Error call(const JvmtiCaller& env, [[maybe_unused]] const Argument* arguments,
                    std::index_sequence<index...> /*indexes*/) {
    return env.call<function>(arguments[index].as<Types>()...);
  }
};

/// The second parameter is there for its type alone.
template <Function function, typename... Types>
Error invoke(const JvmtiCaller& env, jvmtiError(JNICALL* /*signature*/)(jvmtiEnv*, Types...),
             const Argument* arguments) {
  return Unpacked<function, Types...>::call(env, arguments, std::index_sequence_for<Types...>());
}

/// The one variadic function.
template <Function function>
Error invoke(const JvmtiCaller& env,
             FunctionPointer<Function::SetEventNotificationMode> /*signature*/,
             const Argument* arguments) {
  return Unpacked<function, jvmtiEventMode, jvmtiEvent, jthread>::call(
      env, arguments, std::make_index_sequence<3>());
}

}  // namespace

void take_samples(const Call& call) {
  const auto kept = [&](std::size_t index) { return new_global_reference(call.object(index)); };
  samples() = {
      .thread = kept(0),
      .unstarted_thread = kept(1),
      .group = kept(2),
      .exception = kept(3),
      .klass = static_cast<jclass>(kept(4)),
      .module = jdk() >= 9 ? new_global_reference(jni()->GetModule(call.klass(4))) : nullptr,
      .method = find_method(call.klass(4), "plain"),
      .field = find_field(call.klass(4), "field").id,
      .monitor = bookkeeping().CreateRawMonitor("sample"),
      .class_file = call.bytes(5)};
}

void take_early_samples() {
  jclass integer = jni()->FindClass("java/lang/Integer");
  samples().klass = static_cast<jclass>(new_global_reference(integer));
  samples().exception = samples().klass;
  samples().method = jni()->GetStaticMethodID(integer, "compare", "(II)I");
  samples().field = jni()->GetStaticFieldID(integer, "MAX_VALUE", "I");
}

Argument holding(const Parameter& parameter, jobject object) {
  if (parameter.type == "const jvmtiClassDefinition*") {
    static jvmtiClassDefinition definition;
    definition = {static_cast<jclass>(object), static_cast<jint>(samples().class_file.size()),
                  samples().class_file.data()};
    return &definition;
  }
  static jobject element;
  element = object;
  return parameter.type.ends_with('*') ? Argument(&element) : Argument(object);
}

SampleCall::SampleCall(const FunctionInfo& function)
    : function_(function), outputs_(function.parameters.size()) {
  for (const Parameter& parameter : function.parameters) {
    arguments_.push_back(parameter.is_output ? &outputs_[arguments_.size()]
                                             : valid_input(function, parameter));
  }
}

SampleCall& SampleCall::with(std::string_view parameter, Argument argument) {
  const auto found = std::ranges::find(function_.parameters, parameter, &Parameter::name);
  arguments_.at(found - function_.parameters.begin()) = argument;
  // A valid list of exceptions is empty, and a VM need not look at an empty list.
  return parameter == "except_list" ? with("except_count", 1) : *this;
}

Error SampleCall::make(const JvmtiCaller& env) const {
  switch (function_.id) {
#define CTS_FUNCTION(name, ...) \
  case Function::name:          \
    return invoke<Function::name>(env, FunctionPointer<Function::name>(), arguments_.data());
#include "spec/functions.def"
#undef CTS_FUNCTION
  }
  return Error::INTERNAL;
}
