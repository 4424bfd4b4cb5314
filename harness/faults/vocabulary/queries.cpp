#include "faults/vocabulary/queries.hpp"

#include <initializer_list>

namespace cts::faults {
namespace {

template <typename T>
T* first_argument(Call& call, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (void* argument = call.find(name)) {
      return static_cast<T*>(argument);
    }
  }
  return nullptr;
}

/// Calls one of the VM's functions that has a single output, as its last parameter.
template <typename T, typename Pointer, typename... Arguments>
T ask(Call& call, Pointer function, Arguments... arguments) {
  T answer{};
  return function(call.env(), arguments..., &answer) == JVMTI_ERROR_NONE ? answer : T{};
}

// The capability goes to an environment of its own, which the agent cannot see. Unlike the
// capabilities for events, this one does not change how HotSpot runs a method.
jvmtiEnv* bytecode_reader() {
  static jvmtiEnv* const env = [] {
    jvmtiEnv* created = new_private_environment();
    real().AddCapabilities(created, &CapabilitySet(Capability::get_bytecodes).bits());
    return created;
  }();
  return env;
}

}  // namespace

jthread thread_of(Call& call) {
  auto* given = first_argument<jthread>(call, {"thread", "virtual_thread", "event_thread"});
  return given != nullptr && *given != nullptr ? *given
                                               : ask<jthread>(call, real().GetCurrentThread);
}

jmethodID method_of(Call& call) {
  if (auto* given = first_argument<jmethodID>(call, {"method"})) {
    return *given;
  }
  const jint* depth = first_argument<jint>(call, {"depth"});
  jmethodID method = nullptr;
  jlocation location = 0;
  real().GetFrameLocation(call.env(), thread_of(call), depth != nullptr ? *depth : 0, &method,
                          &location);
  return method;
}

jclass class_of(Call& call) {
  auto* given = first_argument<jclass>(
      call, {"klass", "field_klass", "object_klass", "class_being_redefined"});
  return given != nullptr ? *given : declaring_class(call, method_of(call));
}

Member field_of(Call& call) {
  const auto field = call.in<jfieldID>("field");
  char* name = nullptr;
  char* signature = nullptr;
  real().GetFieldName(call.env(), class_of(call), field, &name, &signature, nullptr);
  return {take_string(call, name), take_string(call, signature),
          ask<jint>(call, real().GetFieldModifiers, class_of(call), field)};
}

char value_type_of(Call& call) {
  char type = 0;
  if (const char* given = first_argument<char>(call, {"signature_type"})) {
    type = *given;
  } else if (const jint* primitive = first_argument<jint>(call, {"value_type", "element_type"})) {
    type = static_cast<char>(*primitive);
  } else {
    const std::string signature = describe(call, method_of(call)).signature;
    type = signature[signature.find(')') + 1];
  }
  return type == '[' ? 'L' : type;
}

Member describe(Call& call, jmethodID method) {
  char* name = nullptr;
  char* signature = nullptr;
  real().GetMethodName(call.env(), method, &name, &signature, nullptr);
  return {take_string(call, name), take_string(call, signature),
          ask<jint>(call, real().GetMethodModifiers, method)};
}

jclass declaring_class(Call& call, jmethodID method) {
  return ask<jclass>(call, real().GetMethodDeclaringClass, method);
}

std::string signature_of(Call& call, jclass klass) {
  char* signature = nullptr;
  real().GetClassSignature(call.env(), klass, &signature, nullptr);
  return take_string(call, signature);
}

std::string type_of(Call& call, jobject object) {
  JNIEnv* jni = current_jni();
  // JNI would crash on a handle that JVMTI merely refuses.
  if (jni == nullptr || ask<jlong>(call, real().GetObjectSize, object) == 0) {
    return "";
  }
  jclass klass = jni->GetObjectClass(object);
  std::string signature = signature_of(call, klass);
  jni->DeleteLocalRef(klass);
  return signature;
}

jint state_of(Call& call, jthread thread) { return ask<jint>(call, real().GetThreadState, thread); }

jint frame_count(Call& call, jthread thread) {
  return ask<jint>(call, real().GetFrameCount, thread);
}

jint hash_of(Call& call, jobject object) {
  return ask<jint>(call, real().GetObjectHashCode, object);
}

jobject loader_of(Call& call, jclass klass) {
  return ask<jobject>(call, real().GetClassLoader, klass);
}

jvmtiPhase phase_of(Call& call) { return ask<jvmtiPhase>(call, real().GetPhase); }

CapabilitySet held_capabilities(Call& call) {
  return CapabilitySet(ask<jvmtiCapabilities>(call, real().GetCapabilities));
}

bool is_virtual_thread(Call& call, jthread thread) {
  const std::string type = type_of(call, thread);
  return type.starts_with("Ljava/lang/") && type.ends_with("VirtualThread;");
}

Opcode opcode_at(jmethodID method, jlocation location) {
  // Reading a large method at every step would slow a test until it timed out.
  static thread_local jmethodID read_last = nullptr;
  static thread_local jint size = 0;
  static thread_local unsigned char* code = nullptr;
  if (std::exchange(read_last, method) != method) {
    real().Deallocate(bytecode_reader(), std::exchange(code, nullptr));
    size = 0;
    real().GetBytecodes(bytecode_reader(), method, &size, &code);
  }
  return Opcode{location >= 0 && location < size ? code[location] : std::uint8_t{0xff}};
}

void* allocate(Call& call, std::size_t size) {
  return ask<unsigned char*>(call, real().Allocate, static_cast<jlong>(size));
}

char* allocate_string(Call& call, const std::string& text) {
  return static_cast<char*>(
      std::memcpy(allocate(call, text.size() + 1), text.c_str(), text.size() + 1));
}

std::string take_string(Call& call, char* text) {
  std::string copy = text != nullptr ? text : "";
  real().Deallocate(call.env(), reinterpret_cast<unsigned char*>(text));
  return copy;
}

}  // namespace cts::faults
