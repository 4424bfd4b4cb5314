// Reading and writing local variables by type, and by name as a debugger does.
#pragma once

#include "testing/cts.hpp"
#include "testing/vantage.hpp"

/// A boolean, byte, char or short comes back as the int that the VM gave, so that its sign shows.
inline Value get_local(jthread thread, jint depth, jint slot, char type) {
  switch (type) {
    case 'L':
    case '[':
      return jvmti().GetLocalObject(thread, depth, slot);
    case 'J':
      return jvmti().GetLocalLong(thread, depth, slot);
    case 'F':
      return jvmti().GetLocalFloat(thread, depth, slot);
    case 'D':
      return jvmti().GetLocalDouble(thread, depth, slot);
    default:
      return jvmti().GetLocalInt(thread, depth, slot);
  }
}

inline void set_local(jthread thread, jint depth, jint slot, Value value) {
  switch (value.type) {
    case 'L':
      return jvmti().SetLocalObject(thread, depth, slot, value.bits.l);
    case 'J':
      return jvmti().SetLocalLong(thread, depth, slot, value.bits.j);
    case 'F':
      return jvmti().SetLocalFloat(thread, depth, slot, value.bits.f);
    case 'D':
      return jvmti().SetLocalDouble(thread, depth, slot, value.bits.d);
    default:
      return jvmti().SetLocalInt(thread, depth, slot, value.bits.i);
  }
}

struct Frame {
  jthread thread;
  jint depth;
  Location location;
};

/// The frames of the test's own methods other than run(), from the top.
inline std::vector<Frame> own_frames(jthread thread) {
  std::vector<Frame> frames;
  jint depth = 0;
  for (const Location& location : bookkeeping().GetStackTrace(thread)) {
    if (is_traced(location.method)) {
      frames.push_back({thread, depth, location});
    }
    ++depth;
  }
  return frames;
}

/// In the order of their slots.
inline std::vector<LocalVariable> variables_in_scope(Location location) {
  std::vector<LocalVariable> variables = jvmti().GetLocalVariableTable(location.method);
  std::erase_if(variables, [&](const LocalVariable& variable) {
    return location.index < variable.start_location ||
           location.index >= variable.start_location + variable.length;
  });
  std::ranges::sort(variables, {}, &LocalVariable::slot);
  return variables;
}

inline jint slot_of(const Frame& frame, const std::string& name) {
  for (const LocalVariable& variable : variables_in_scope(frame.location)) {
    if (variable.declaration.name == name) {
      return variable.slot;
    }
  }
  throw Failure(words("no variable is called", name, "at", frame.location));
}

inline std::string method_name(const Frame& frame) {
  return bookkeeping().GetMethodName(frame.location.method).name;
}

/// A line for each own frame that is not native.
inline void say_variables(jthread thread) {
  for (const Frame& frame : own_frames(thread)) {
    if (frame.location.index >= 0) {
      std::vector<std::string> values;
      for (const auto& [start, length, declaration, slot] : variables_in_scope(frame.location)) {
        values.push_back(
            words(declaration.name, '=',
                  get_local(thread, frame.depth, slot, declaration.signature.front())));
      }
      say(method_name(frame), values);
    }
  }
}

/// The arguments are the number of an own frame, 0 for the topmost, and then names and values.
inline void write_variables(jthread thread, const Call& call) {
  const Frame frame = own_frames(thread).at(call.integer(0));
  for (std::size_t at = 1; at < call.objects().size(); at += 2) {
    const jint slot = slot_of(frame, call.text(at));
    const Error error = error_of([&] { set_local(thread, frame.depth, slot, call.value(at + 1)); });
    if (error != Error::NONE) {
      say("setting", call.text(at), "gave", error);
    }
  }
}

enum class Writing : std::uint8_t { in_the_call, at_an_event };

/// Serves Agent.call("read") and Agent.call("write", frame, name, value...).
inline void serve_variables(Vantage vantage, Writing writing = Writing::in_the_call) {
  vantage.test().require(Capability::access_local_variables);
  vantage.at("read", [](jthread thread, const Call& /*call*/) { say_variables(thread); });
  if (writing == Writing::in_the_call) {
    vantage.at("write", write_variables);
  } else {
    vantage.after("write", write_variables);
  }
}
