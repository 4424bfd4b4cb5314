// What a call is about, asked of the VM behind the hooks' backs. A query that the VM refuses gives
// null, zero or an empty string.
#pragma once

#include <string>

#include "bytecode/instructions.hpp"
#include "faults/interposer/interposer.hpp"
#include "spec/capability_set.hpp"

namespace cts::faults {

struct Member {
  std::string name;
  std::string signature;
  jint modifiers = 0;
};

/// The thread argument, or else the current thread.
jthread thread_of(Call& call);
/// The method argument, or else the method of the frame that the call addresses.
jmethodID method_of(Call& call);
/// The class argument, or else the class that declares method_of(call).
jclass class_of(Call& call);
/// The field argument, described.
Member field_of(Call& call);
/// The signature character of the call's jvalue, with 'L' for an array too.
char value_type_of(Call& call);

Member describe(Call& call, jmethodID method);
jclass declaring_class(Call& call, jmethodID method);
std::string signature_of(Call& call, jclass klass);
/// The signature of an object's class.
std::string type_of(Call& call, jobject object);
jint state_of(Call& call, jthread thread);
jint frame_count(Call& call, jthread thread);
jint hash_of(Call& call, jobject object);
jobject loader_of(Call& call, jclass klass);
jvmtiPhase phase_of(Call& call);
CapabilitySet held_capabilities(Call& call);
bool is_virtual_thread(Call& call, jthread thread);
/// A reserved opcode if there is none.
Opcode opcode_at(jmethodID method, jlocation location);

/// Memory that the agent can deallocate.
void* allocate(Call& call, std::size_t size);
char* allocate_string(Call& call, const std::string& text);
/// Copies a string that the VM allocated, and deallocates it.
std::string take_string(Call& call, char* text);

}  // namespace cts::faults
