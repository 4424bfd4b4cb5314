#include "mistakes.hpp"

#include <limits>

namespace {

bool is_handle(const Parameter& parameter) {
  constexpr std::array types{"jthread",   "jobject",       "jclass",          "jfieldID",
                             "jmethodID", "jrawMonitorID", "ClassDefinition", "jniNativeInterface"};
  return !parameter.is_output && std::ranges::any_of(types, [&](const char* type) {
    return parameter.type.find(type) != std::string_view::npos;
  });
}

bool has_optional_handles(const FunctionInfo& function) {
  return function.id == Function::FollowReferences || function.id == Function::IterateThroughHeap;
}

/// Whether null means something in a handle's place, or is a mistake with an error of its own.
bool null_is_not_invalid(const FunctionInfo& function, const Parameter& parameter) {
  return parameter.type == "jthread" || parameter.type == "const jthread*" ||
         parameter.name == "value" || has_optional_handles(function) ||
         (can_give(parameter, Error::NULL_POINTER) && !parameter.type.ends_with('*'));
}

/// Newer texts ask for it in more functions than the catalogue's does.
bool may_need_suspension(const FunctionInfo& function) {
  return std::ranges::count(function.errors, Error::THREAD_NOT_SUSPENDED) > 0 ||
         std::ranges::count(function.capabilities, Capability::access_local_variables) > 0 ||
         function.id == Function::StopThread;
}

struct BadArgument {
  std::string label;
  /// Called just before the function, since arguments share the storage of their lists.
  std::function<Argument()> make;
  /// A second error that the argument calls for. A VM may report either.
  Error alternative = Error::NONE;
};

BadArgument bad(std::string label, Argument argument) {
  return {std::move(label), [argument] { return argument; }};
}

std::vector<BadArgument> bad_handles(Error error, const FunctionInfo& function,
                                     const Parameter& parameter) {
  std::vector<BadArgument> handles;
  const auto add = [&](const char* label, jobject (*make)()) {
    handles.push_back({label, [&parameter, make] { return holding(parameter, make()); }});
  };
  if (!null_is_not_invalid(function, parameter)) {
    add(parameter.type.ends_with('*') ? "a list of null" : "null", []() -> jobject { return {}; });
    handles.back().alternative = Error::NULL_POINTER;
  }
  if (error == Error::INVALID_MONITOR) {
    static std::array<jlong, 64> zeros{};
    handles.push_back(bad("a block of zeros", &zeros));
  }
  // A heap walk that takes any object for its class would read past the object's end.
  if (error == Error::INVALID_OBJECT || error == Error::INVALID_THREAD_GROUP ||
      has_optional_handles(function)) {
    add("a deleted reference", deleted_reference);
  } else if (error == Error::INVALID_THREAD || error == Error::INVALID_CLASS ||
             error == Error::INVALID_MODULE) {
    add("a string", [] { return new_string("no such handle"); });
  }
  return handles;
}

template <typename Number>
std::vector<BadArgument> bad_numbers(std::initializer_list<Number> numbers) {
  std::vector<BadArgument> arguments;
  for (const Number number : numbers) {
    arguments.push_back(bad(show(number), number));
  }
  return arguments;
}

std::vector<BadArgument> illegal_arguments(const Parameter& parameter) {
  if (parameter.type == "jlong") {
    return bad_numbers<jlong>({-1, std::numeric_limits<jlong>::min()});
  }
  // A negative start_depth counts from the bottom of the stack.
  if (parameter.type == "jint" && parameter.name != "start_depth") {
    return bad_numbers<jint>({-1, std::numeric_limits<jint>::min()});
  }
  if (parameter.type == "jvmtiEvent") {
    BadArgument unknown = bad("-1", -1);
    unknown.alternative = Error::INVALID_EVENT_TYPE;
    return {bad("ThreadStart", JVMTI_EVENT_THREAD_START), unknown};
  }
  // No enumeration has one of these: 5 and 114 fall between members, or just beyond the last.
  const bool is_enumeration = parameter.type.starts_with("jvmti");
  return is_enumeration ? bad_numbers<jint>({-1, 5, 114, 1000}) : std::vector<BadArgument>();
}

std::vector<BadArgument> bad_arguments(Error error, const FunctionInfo& function,
                                       const Parameter& parameter) {
  if (error == Error::NULL_POINTER) {
    return {bad("null", nullptr)};
  }
  if (error == Error::ILLEGAL_ARGUMENT) {
    return illegal_arguments(parameter);
  }
  // This needs a suspended thread to be the only mistake: see invalid_return_object.
  if (error == Error::INVALID_OBJECT && function.id == Function::ForceEarlyReturnObject) {
    return {};
  }
  return bad_handles(error, function, parameter);
}

void provoke_each(
    Error error, const Functions& functions,
    const std::function<std::vector<BadArgument>(const FunctionInfo&, const Parameter&)>& choose) {
  const Section section(show(error));
  const auto phase = static_cast<Phase>(bookkeeping().GetPhase());
  for (const FunctionInfo* function : functions) {
    for (const Parameter& parameter : function->parameters) {
      if (!can_give(parameter, error) || !function->phases.contains(phase)) {
        continue;
      }
      for (const BadArgument& argument : choose(*function, parameter)) {
        guarded([&] {
          const LocalFrame frame;
          const Error result =
              SampleCall(*function).with(parameter.name, argument.make()).make(jvmti());
          const bool is_either = argument.alternative != Error::NONE &&
                                 (result == error || result == argument.alternative);
          say(function->name, parameter.name, "=", argument.label + ':',
              is_either ? words(error, "or", argument.alternative) : show(result));
          if (phase == Phase::live) {
            check_java_exception();
          }
        });
      }
    }
  }
}

}  // namespace

Functions functions_where(const std::function<bool(const FunctionInfo&)>& is_wanted) {
  Functions functions;
  for (const FunctionInfo& function : all_functions()) {
    if (function.since <= jdk() && is_wanted(function)) {
      functions.push_back(&function);
    }
  }
  return functions;
}

Functions unguarded_functions() {
  return functions_where([](const FunctionInfo& each) { return each.capabilities.empty(); });
}

Functions usable_queries() {
  return functions_where([held = jvmti().GetCapabilities()](const FunctionInfo& each) {
    return only_reports(each) && CapabilitySet(each.capabilities).without(held).empty();
  });
}

Functions functions_guarded_by(Capability capability) {
  return functions_where([capability](const FunctionInfo& each) {
    return !each.capabilities.empty() && each.capabilities.back() == capability;
  });
}

jobject deleted_reference() {
  jobject reference = new_string("deleted");
  jni()->DeleteLocalRef(reference);
  return reference;
}

bool can_give(const Parameter& parameter, Error error) {
  return std::ranges::count(parameter.errors, error) > 0;
}

bool only_reports(const FunctionInfo& function) {
  return std::ranges::any_of(function.parameters, [](const Parameter& parameter) {
    return parameter.is_output && parameter.name != "results";
  });
}

bool takes_handle(const FunctionInfo& function) {
  return std::ranges::any_of(function.parameters, is_handle);
}

void provoke(Error error, const Functions& functions) {
  provoke_each(error, functions, [error](const FunctionInfo& function, const Parameter& parameter) {
    return bad_arguments(error, function, parameter);
  });
}

void provoke_with(Error error, const Functions& functions, std::string_view label, Argument value) {
  provoke_each(error, functions, [&](const FunctionInfo& function, const Parameter&) {
    // A thread that is not alive is not suspended either.
    const bool has_second_error = error == Error::THREAD_NOT_ALIVE && may_need_suspension(function);
    return std::vector<BadArgument>{{std::string(label), [value] { return value; },
                                     has_second_error ? Error::THREAD_NOT_SUSPENDED : Error::NONE}};
  });
}

void provoke_wrong_phase(Phase phase, const Functions& functions) {
  const Section section(words(static_cast<jvmtiPhase>(phase), "phase"));
  for (const FunctionInfo* function : functions) {
    // Before the live phase there are no handles to pass, so a second error would apply.
    if (!function->phases.contains(phase) && (phase == Phase::dead || !takes_handle(*function))) {
      guarded([&] { say(show(function->name) + ':', SampleCall(*function).make(jvmti())); });
    }
  }
}

void provoke_wrong_phases(Test& test, const Functions& functions) {
  provoke_wrong_phase(Phase::onload, functions);
  // The calls replace the callbacks of jvmti() on a VM that fails to refuse them.
  Environment& clock = Environment::create();
  clock.handle<VMStart>([=](const VMStart&) { provoke_wrong_phase(Phase::start, functions); });
  clock.enable(Event::VMStart);
  test.at_unload([=] { provoke_wrong_phase(Phase::dead, functions); });
}

void with_samples(Test& test, Test::Action action) {
  test.at("samples", [action = std::move(action)](Call& call) {
    take_samples(call);
    action();
  });
}

bool add_error_test(const std::string& name, const std::string& rule, std::vector<Trait> traits,
                    const std::function<void(Test&)>& body) {
  traits.push_back(program("Samples"));
  return add_test("errors/" + name, rule, std::move(traits), body);
}
