// What JVMTI functions return, in types that own their memory.
#pragma once

#include <jvmti.h>

#include <optional>
#include <string>
#include <vector>

namespace cts {

using Bytes = std::vector<unsigned char>;

/// A Java value with the first character of its descriptor; 'V' stands for no value.
struct Value {
  Value() = default;
  Value(char descriptor, jvalue raw) : type(descriptor == '[' ? 'L' : descriptor), bits(raw) {}
  // NOLINTBEGIN(*-explicit-*): an argument list reads as it does in Java.
  Value(bool value) : type('Z'), bits{.z = static_cast<jboolean>(value)} {}
  Value(jboolean value) : type('Z'), bits{.z = value} {}
  Value(jbyte value) : type('B'), bits{.b = value} {}
  Value(jchar value) : type('C'), bits{.c = value} {}
  Value(jshort value) : type('S'), bits{.s = value} {}
  Value(jint value) : type('I'), bits{.i = value} {}
  Value(jlong value) : type('J'), bits{.j = value} {}
  Value(jfloat value) : type('F'), bits{.f = value} {}
  Value(jdouble value) : type('D'), bits{.d = value} {}
  Value(jobject value) : type('L'), bits{.l = value} {}
  // NOLINTEND(*-explicit-*)

  char type = 'V';
  jvalue bits{};
};

struct Location {
  jmethodID method;
  jlocation index;
};

struct Field {
  jclass klass;
  jfieldID id;
};

struct ThreadInfo {
  std::string name;
  jint priority;
  bool is_daemon;
  jthreadGroup thread_group;
  jobject context_class_loader;
};

struct ThreadGroupInfo {
  jthreadGroup parent;
  std::string name;
  jint max_priority;
  bool is_daemon;
};

struct ThreadGroupChildren {
  std::vector<jthread> threads;
  std::vector<jthreadGroup> groups;
};

struct StackInfo {
  jthread thread;
  jint state;
  std::vector<Location> frames;
};

struct TaggedObject {
  jobject object;
  jlong tag;
};

struct ClassSignature {
  std::string signature;
  std::optional<std::string> generic;
};

struct MemberName {
  std::string name;
  std::string signature;
  std::optional<std::string> generic;
};

struct ClassVersion {
  jint minor_version;
  jint major_version;
};

struct ConstantPool {
  jint count;
  Bytes bytes;
};

struct MonitorUsage {
  jthread owner;
  jint entry_count;
  std::vector<jthread> waiters;
  std::vector<jthread> notify_waiters;
};

struct LocationRange {
  jlocation start;
  jlocation end;
};

struct LocalVariable {
  jlocation start_location;
  jint length;
  MemberName declaration;
  jint slot;
};

}  // namespace cts
