#include "faults/vocabulary/values.hpp"

#include <algorithm>
#include <map>

#include "faults/vocabulary/queries.hpp"

namespace cts::faults {
namespace {

struct Layout {
  std::size_t size;
  std::vector<StructField> fields;
};

// clang-format off
#define CTS_FIELD(name, type) StructField{#name, #type, offsetof(Struct, name)}
#define CTS_LIST(name, type, count) \
  StructField{#name, #type, offsetof(Struct, name), offsetof(Struct, count)}
#define CTS_TYPE(type, ...) \
  {#type, [] { using Struct = type; return Layout{sizeof(Struct), {__VA_ARGS__}}; }()}
// clang-format on

/// Every type that is a struct or differs from a pointer in size.
const std::map<std::string_view, Layout>& layouts() {
  static const auto& table = *new std::map<std::string_view, Layout>{
      CTS_TYPE(jboolean),
      CTS_TYPE(unsigned char),
      CTS_TYPE(jbyte),
      CTS_TYPE(jchar),
      CTS_TYPE(jshort),
      CTS_TYPE(jint),
      CTS_TYPE(jlong),
      CTS_TYPE(jlocation),
      CTS_TYPE(jfloat),
      CTS_TYPE(jdouble),
      CTS_TYPE(jvmtiError),
      CTS_TYPE(jvmtiPhase),
      CTS_TYPE(jvmtiJlocationFormat),
      CTS_TYPE(jvmtiCapabilities),
      CTS_TYPE(jvmtiExtensionFunctionInfo),
      CTS_TYPE(jvmtiExtensionEventInfo),
      CTS_TYPE(jvmtiThreadInfo, CTS_FIELD(name, char*), CTS_FIELD(priority, jint),
               CTS_FIELD(is_daemon, jboolean), CTS_FIELD(thread_group, jthreadGroup),
               CTS_FIELD(context_class_loader, jobject)),
      CTS_TYPE(jvmtiThreadGroupInfo, CTS_FIELD(parent, jthreadGroup), CTS_FIELD(name, char*),
               CTS_FIELD(max_priority, jint), CTS_FIELD(is_daemon, jboolean)),
      CTS_TYPE(jvmtiMonitorStackDepthInfo, CTS_FIELD(monitor, jobject),
               CTS_FIELD(stack_depth, jint)),
      CTS_TYPE(jvmtiFrameInfo, CTS_FIELD(method, jmethodID), CTS_FIELD(location, jlocation)),
      CTS_TYPE(jvmtiStackInfo, CTS_FIELD(thread, jthread), CTS_FIELD(state, jint),
               CTS_LIST(frame_buffer, jvmtiFrameInfo, frame_count)),
      CTS_TYPE(jvmtiMonitorUsage, CTS_FIELD(owner, jthread), CTS_FIELD(entry_count, jint),
               CTS_LIST(waiters, jthread, waiter_count),
               CTS_LIST(notify_waiters, jthread, notify_waiter_count)),
      CTS_TYPE(jvmtiLineNumberEntry, CTS_FIELD(start_location, jlocation),
               CTS_FIELD(line_number, jint)),
      CTS_TYPE(jvmtiLocalVariableEntry, CTS_FIELD(start_location, jlocation),
               CTS_FIELD(length, jint), CTS_FIELD(name, char*), CTS_FIELD(signature, char*),
               CTS_FIELD(generic_signature, char*), CTS_FIELD(slot, jint)),
      CTS_TYPE(jvmtiTimerInfo, CTS_FIELD(max_value, jlong), CTS_FIELD(kind, jvmtiTimerKind)),
      CTS_TYPE(jvmtiAddrLocationMap, CTS_FIELD(start_address, const void*),
               CTS_FIELD(location, jlocation))};
  return table;
}

#undef CTS_FIELD
#undef CTS_LIST
#undef CTS_TYPE

template <typename T>
Spoiler replace(std::string how, std::type_identity_t<T> (*replacement)(Call&, T)) {
  return {std::move(how), [replacement](Call& call, void* address) {
            T& value = *static_cast<T*>(address);
            value = replacement(call, value);
          }};
}

template <typename T>
Spoiler plus_one() {
  return replace<T>("plus-one", [](Call&, T value) -> T { return value + 1; });
}

template <typename T>
Spoiler cleared(std::string how) {
  return replace<T>(std::move(how), [](Call&, T) { return T{}; });
}

/// The element after `given` in a list that the VM allocated; `given` if there is no other.
template <typename T>
T next_in(T* list, jint count, T given) {
  T* found = std::find(list, list + count, given);
  return count == 0 ? given : list[(found - list + 1) % count];
}

jmethodID another_method(Call& call, jmethodID method) {
  jint count = 0;
  jmethodID* methods = nullptr;
  real().GetClassMethods(call.env(), declaring_class(call, method), &count, &methods);
  return next_in(methods, count, method);
}

jfieldID another_field(Call& call, jfieldID field) {
  jint count = 0;
  jfieldID* fields = nullptr;
  real().GetClassFields(call.env(), class_of(call), &count, &fields);
  return next_in(fields, count, field);
}

jthread another_thread(Call& call, jthread thread) {
  jint count = 0;
  jthread* threads = nullptr;
  if (thread == nullptr || real().GetAllThreads(call.env(), &count, &threads) != JVMTI_ERROR_NONE) {
    return thread;
  }
  return threads[current_jni()->IsSameObject(threads[0], thread) ? count - 1 : 0];
}

jthreadGroup another_group(Call& call, jthreadGroup group) {
  jvmtiThreadGroupInfo info{};
  real().GetThreadGroupInfo(call.env(), group, &info);
  return info.parent;
}

jclass another_class(Call& /*call*/, jclass klass) {
  if (klass == nullptr) {
    return klass;
  }
  jclass parent = current_jni()->GetSuperclass(klass);
  return parent != nullptr ? parent : current_jni()->GetObjectClass(klass);
}

jobject another_object(Call& /*call*/, jobject object) {
  return object != nullptr
             ? current_jni()->AllocObject(current_jni()->FindClass("java/lang/Object"))
             : nullptr;
}

// The last letter is changed, so that a signature stays well-formed more often than not.
char* misspell(Call& call, char* text) {
  if (text == nullptr || *text == '\0') {
    return text;
  }
  std::string wrong = text;
  char& letter = wrong[wrong.size() - (wrong.size() > 1 && wrong.back() == ';' ? 2 : 1)];
  letter = letter == 'I' ? 'J' : 'I';
  return allocate_string(call, wrong);
}

jvalue another_value(Call& call, jvalue value) {
  if (value_type_of(call) == 'L') {
    value.l = another_object(call, value.l);
  } else {
    value.z ^= 1;
  }
  return value;
}

std::vector<Spoiler> number_spoilers(std::string_view name, std::string_view type) {
  if (type == "jboolean") {
    return {cleared<jboolean>("always-false"),
            replace<jboolean>("always-true", [](Call&, jboolean) -> jboolean { return JNI_TRUE; })};
  }
  if (type == "jlong" && (name.starts_with("size") || name == "nanos_ptr" || name == "max_value")) {
    // The text fixes no figure for these.
    return {cleared<jlong>("zero")};
  }
  if (type == "jlong") {
    return {replace<jlong>("plus-one", [](Call&, jlong value) { return value + (value != 0); }),
            replace<jlong>("loses-high-bits",
                           [](Call&, jlong value) -> jlong { return static_cast<jint>(value); })};
  }
  if (type == "jfloat" || type == "jdouble" || type == "unsigned char") {
    return {replace<unsigned char>(
        "one-bit-off", [](Call&, unsigned char byte) -> unsigned char { return byte ^ 1; })};
  }
  if (type == "jlocation") {
    return {plus_one<jlocation>()};
  }
  if (type == "jint" || type == "jvmtiError" || type == "jvmtiPhase" || type == "jvmtiTimerKind" ||
      type == "jvmtiJlocationFormat") {
    return {plus_one<jint>()};
  }
  return {};
}

}  // namespace

std::vector<Spoiler> spoilers(std::string_view name, std::string_view type) {
  if (type == "char*" || type == "const char*") {
    return {replace<char*>("misspelt", misspell)};
  }
  if (type == "char") {
    return {replace<char>("wrong", [](Call&, char kind) { return kind == 'I' ? 'S' : 'I'; })};
  }
  if (type == "void*" || type == "const void*") {
    return {cleared<void*>("null")};
  }
  if (type == "jvalue") {
    return {replace<jvalue>("wrong", another_value)};
  }
  if (type == "jmethodID") {
    return {replace<jmethodID>("wrong", another_method)};
  }
  if (type == "jfieldID") {
    return {replace<jfieldID>("wrong", another_field)};
  }
  if (type == "jthread") {
    return {replace<jthread>("wrong", another_thread), cleared<jthread>("null")};
  }
  if (type == "jthreadGroup") {
    return {replace<jthreadGroup>("wrong", another_group)};
  }
  if (type == "jclass") {
    return {replace<jclass>("wrong", another_class)};
  }
  if (type == "jobject") {
    return {replace<jobject>("wrong", another_object), cleared<jobject>("null")};
  }
  return number_spoilers(name, type);
}

std::span<const StructField> fields_of(std::string_view type) {
  const auto found = layouts().find(type);
  return found != layouts().end() ? found->second.fields : std::span<const StructField>();
}

std::size_t size_of(std::string_view type) {
  const auto found = layouts().find(type);
  return found != layouts().end() ? found->second.size : sizeof(void*);
}

std::string_view pointee(std::string_view type) {
  type.remove_prefix(type.starts_with("const ") ? std::strlen("const ") : 0);
  type.remove_suffix(1);
  return type;
}

void* value_address(Call& call, std::string_view parameter) {
  void* argument = call.address(parameter);
  const auto parameters = call.subject().parameters();
  const bool is_output = std::ranges::find(parameters, parameter, &Parameter::name)->is_output;
  return is_output ? *static_cast<void**>(argument) : argument;
}

void fill_outputs(Call& call, int byte) {
  for (const Parameter& parameter : call.subject().parameters()) {
    // A buffer of the agent's may have no room at all.
    const bool is_buffer = parameter.name == "frame_buffer" || parameter.name == "results";
    void* output = value_address(call, parameter.name);
    if (parameter.is_output && !is_buffer && output != nullptr) {
      std::memset(output, byte, size_of(pointee(parameter.type)));
    }
  }
}

}  // namespace cts::faults
