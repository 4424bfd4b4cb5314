#include "agent/java.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "agent/jvmti.hpp"
#include "agent/names.hpp"
#include "agent/show.hpp"
#include "agent/vm.hpp"

namespace cts {
namespace {

thread_local int untraced_depth = 0;

struct Box {
  char type;
  std::string_view class_name;
  const char* getter;
};

constexpr std::array boxes{
    Box{'Z', "java/lang/Boolean", "booleanValue"}, Box{'B', "java/lang/Byte", "byteValue"},
    Box{'C', "java/lang/Character", "charValue"},  Box{'S', "java/lang/Short", "shortValue"},
    Box{'I', "java/lang/Integer", "intValue"},     Box{'J', "java/lang/Long", "longValue"},
    Box{'F', "java/lang/Float", "floatValue"},     Box{'D', "java/lang/Double", "doubleValue"}};

std::pair<jclass, std::string_view> split_member(std::string_view name) {
  const std::size_t dot = name.find('.');
  return {find_class(name.substr(0, dot)), name.substr(dot + 1)};
}

Value invoke(jmethodID method, jobject receiver, const jvalue* arguments) {
  JNIEnv* env = jni();
  const auto klass = local(bookkeeping().GetMethodDeclaringClass(method));
  const auto with = [&](auto on_class, auto on_object) {
    return receiver == nullptr ? (env->*on_class)(klass, method, arguments)
                               : (env->*on_object)(receiver, method, arguments);
  };
  switch (return_type(method)) {
    case 'Z':
      return with(&JNIEnv::CallStaticBooleanMethodA, &JNIEnv::CallBooleanMethodA);
    case 'B':
      return with(&JNIEnv::CallStaticByteMethodA, &JNIEnv::CallByteMethodA);
    case 'C':
      return with(&JNIEnv::CallStaticCharMethodA, &JNIEnv::CallCharMethodA);
    case 'S':
      return with(&JNIEnv::CallStaticShortMethodA, &JNIEnv::CallShortMethodA);
    case 'I':
      return with(&JNIEnv::CallStaticIntMethodA, &JNIEnv::CallIntMethodA);
    case 'J':
      return with(&JNIEnv::CallStaticLongMethodA, &JNIEnv::CallLongMethodA);
    case 'F':
      return with(&JNIEnv::CallStaticFloatMethodA, &JNIEnv::CallFloatMethodA);
    case 'D':
      return with(&JNIEnv::CallStaticDoubleMethodA, &JNIEnv::CallDoubleMethodA);
    case 'V':
      with(&JNIEnv::CallStaticVoidMethodA, &JNIEnv::CallVoidMethodA);
      return {};
    default:
      return with(&JNIEnv::CallStaticObjectMethodA, &JNIEnv::CallObjectMethodA);
  }
}

}  // namespace

Untraced::Untraced() { ++untraced_depth; }

Untraced::~Untraced() { --untraced_depth; }

bool Untraced::in_force() { return untraced_depth > 0; }

jclass find_class(std::string_view name) {
  jclass klass = jni()->FindClass(qualified(name).c_str());
  check_java_exception();
  return klass;
}

jmethodID find_method(jclass klass, std::string_view name) {
  std::vector<jmethodID> methods = bookkeeping().GetClassMethods(klass);
  std::erase_if(methods, [&](jmethodID method) {
    const MemberName member = bookkeeping().GetMethodName(method);
    return member.name != name && member.name + unqualified(member.signature) != name;
  });
  if (methods.size() != 1) {
    throw Failure(words(klass, "has", methods.size(), "methods called", name));
  }
  return methods.front();
}

jmethodID find_method(std::string_view name) {
  const auto [klass, member] = split_member(name);
  return find_method(local(klass), member);
}

Field find_field(jclass klass, std::string_view name) {
  for (jfieldID id : bookkeeping().GetClassFields(klass)) {
    if (bookkeeping().GetFieldName({klass, id}).name == name) {
      return {klass, id};
    }
  }
  throw Failure(words(klass, "has no field called", name));
}

Field find_field(std::string_view name) {
  const auto [klass, member] = split_member(name);
  return find_field(klass, member);
}

char return_type(jmethodID method) { return facts_of(method).return_type; }

Value call_java(jmethodID method, jobject receiver, std::initializer_list<Value> arguments) {
  std::vector<jvalue> raw;
  for (const Value& argument : arguments) {
    raw.push_back(argument.bits);
  }
  const Value result = invoke(method, receiver, raw.data());
  check_java_exception();
  return result;
}

Value call_java(std::string_view static_method, std::initializer_list<Value> arguments) {
  return call_java(find_method(static_method), nullptr, arguments);
}

void check_java_exception() {
  if (jni()->ExceptionCheck() == JNI_TRUE) {
    jthrowable exception = jni()->ExceptionOccurred();
    jni()->ExceptionClear();
    throw Failure(words("Java threw", exception));
  }
}

std::string text_of(jobject string) {
  auto* text = static_cast<jstring>(string);
  std::string utf8(static_cast<std::size_t>(jni()->GetStringUTFLength(text)), '\0');
  jni()->GetStringUTFRegion(text, 0, jni()->GetStringLength(text), utf8.data());
  check_java_exception();
  return utf8;
}

Bytes bytes_of(jobject byte_array) {
  auto* array = static_cast<jbyteArray>(byte_array);
  const jsize length = jni()->GetArrayLength(array);
  Bytes bytes(static_cast<std::size_t>(length));
  jni()->GetByteArrayRegion(array, 0, length, reinterpret_cast<jbyte*>(bytes.data()));
  check_java_exception();
  return bytes;
}

std::vector<jobject> elements_of(jobject object_array) {
  auto* array = static_cast<jobjectArray>(object_array);
  const jsize length = jni()->GetArrayLength(array);
  reserve_local_references(length);
  std::vector<jobject> elements;
  for (jsize index = 0; index < length; ++index) {
    elements.push_back(jni()->GetObjectArrayElement(array, index));
    check_java_exception();
  }
  return elements;
}

jobject new_string(const std::string& modified_utf8) {
  jobject string = jni()->NewStringUTF(modified_utf8.c_str());
  check_java_exception();
  return string;
}

jobject new_byte_array(std::span<const unsigned char> bytes) {
  const auto length = static_cast<jsize>(bytes.size());
  jbyteArray array = jni()->NewByteArray(length);
  check_java_exception();
  jni()->SetByteArrayRegion(array, 0, length, reinterpret_cast<const jbyte*>(bytes.data()));
  check_java_exception();
  return array;
}

jobject box(Value primitive) {
  const auto* kind = std::ranges::find(boxes, primitive.type, &Box::type);
  if (kind == boxes.end()) {
    return primitive.bits.l;
  }
  const Untraced untraced;
  const auto klass = local(find_class(kind->class_name));
  const std::string signature =
      std::string{'(', kind->type, ')', 'L'}.append(kind->class_name).append(";");
  return call_java(jni()->GetStaticMethodID(klass, "valueOf", signature.c_str()), nullptr,
                   {primitive})
      .bits.l;
}

Value unbox(jobject object) {
  if (object == nullptr) {
    return object;
  }
  const auto klass = local(jni()->GetObjectClass(object));
  const auto* kind = std::ranges::find(boxes, class_name(klass), &Box::class_name);
  if (kind == boxes.end()) {
    return object;
  }
  const Untraced untraced;
  const std::string signature{'(', ')', kind->type};
  return call_java(jni()->GetMethodID(klass, kind->getter, signature.c_str()), object);
}

}  // namespace cts
