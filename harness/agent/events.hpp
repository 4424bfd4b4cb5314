// Each event's arguments after the two environments, under the specification's names.
#pragma once

#include <jvmti.h>

#include "spec/catalogue.hpp"

namespace cts {

struct SingleStep {
  jthread thread;
  jmethodID method;
  jlocation location;
};

struct Breakpoint {
  jthread thread;
  jmethodID method;
  jlocation location;
};

struct FieldAccess {
  jthread thread;
  jmethodID method;
  jlocation location;
  jclass field_klass;
  jobject object;
  jfieldID field;
};

struct FieldModification {
  jthread thread;
  jmethodID method;
  jlocation location;
  jclass field_klass;
  jobject object;
  jfieldID field;
  char signature_type;
  jvalue new_value;
};

struct FramePop {
  jthread thread;
  jmethodID method;
  jboolean was_popped_by_exception;
};

struct MethodEntry {
  jthread thread;
  jmethodID method;
};

struct MethodExit {
  jthread thread;
  jmethodID method;
  jboolean was_popped_by_exception;
  jvalue return_value;
};

struct NativeMethodBind {
  jthread thread;
  jmethodID method;
  void* address;
  void** new_address_ptr;
};

struct Exception {
  jthread thread;
  jmethodID method;
  jlocation location;
  jobject exception;
  jmethodID catch_method;
  jlocation catch_location;
};

struct ExceptionCatch {
  jthread thread;
  jmethodID method;
  jlocation location;
  jobject exception;
};

struct ThreadStart {
  jthread thread;
};

struct ThreadEnd {
  jthread thread;
};

struct ClassLoad {
  jthread thread;
  jclass klass;
};

struct ClassPrepare {
  jthread thread;
  jclass klass;
};

struct ClassFileLoadHook {
  jclass class_being_redefined;
  jobject loader;
  const char* name;
  jobject protection_domain;
  jint class_data_len;
  const unsigned char* class_data;
  jint* new_class_data_len;
  unsigned char** new_class_data;
};

struct VMStart {};

struct VMInit {
  jthread thread;
};

struct VMDeath {};

struct CompiledMethodLoad {
  jmethodID method;
  jint code_size;
  const void* code_addr;
  jint map_length;
  const jvmtiAddrLocationMap* map;
  const void* compile_info;
};

struct CompiledMethodUnload {
  jmethodID method;
  const void* code_addr;
};

struct DynamicCodeGenerated {
  const char* name;
  const void* address;
  jint length;
};

struct DataDumpRequest {};

struct MonitorContendedEnter {
  jthread thread;
  jobject object;
};

struct MonitorContendedEntered {
  jthread thread;
  jobject object;
};

struct MonitorWait {
  jthread thread;
  jobject object;
  jlong timeout;
};

struct MonitorWaited {
  jthread thread;
  jobject object;
  jboolean timed_out;
};

struct ResourceExhausted {
  jint flags;
  const void* reserved;
  const char* description;
};

struct VMObjectAlloc {
  jthread thread;
  jobject object;
  jclass object_klass;
  jlong size;
};

struct SampledObjectAlloc {
  jthread thread;
  jobject object;
  jclass object_klass;
  jlong size;
};

struct ObjectFree {
  jlong tag;
};

struct GarbageCollectionStart {};

struct GarbageCollectionFinish {};

struct VirtualThreadStart {
  jthread thread;
};

struct VirtualThreadEnd {
  jthread thread;
};

template <typename Arguments>
struct EventOf;
#define CTS_EVENT(name, ...)                    \
  template <>                                   \
  struct EventOf<name> {                        \
    static constexpr Event value = Event::name; \
  };
#include "spec/events.def"
#undef CTS_EVENT

}  // namespace cts
