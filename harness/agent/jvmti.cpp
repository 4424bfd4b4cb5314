#include "agent/jvmti.hpp"

#include <algorithm>
#include <span>

#include "agent/coverage.hpp"
#include "agent/show.hpp"

namespace cts {
namespace {

template <typename T>
jint count_of(const std::vector<T>& items) {
  return static_cast<jint>(items.size());
}

/// JVMTI wants a pointer for an empty list too.
template <typename T>
const T* data_of(const std::vector<T>& items) {
  static const T nothing{};
  return items.empty() ? &nothing : items.data();
}

std::vector<Location> to_locations(const jvmtiFrameInfo* frames, jint count, jint max_count) {
  if (count < 0 || count > max_count) {
    throw Failure(words("the VM returned", count, "frames where the most was", max_count));
  }
  std::vector<Location> locations;
  for (const jvmtiFrameInfo& frame : std::span(frames, count)) {
    locations.push_back({frame.method, frame.location});
  }
  return locations;
}

std::vector<StackInfo> to_stacks(std::span<const jvmtiStackInfo> infos, jint max_frame_count) {
  std::vector<StackInfo> stacks;
  for (const jvmtiStackInfo& stack : infos) {
    stacks.push_back({stack.thread, stack.state,
                      to_locations(stack.frame_buffer, stack.frame_count, max_frame_count)});
  }
  return stacks;
}

template <Function function>
std::vector<Error> for_each_thread(const Jvmti& env, const std::vector<jthread>& threads) {
  std::vector<Error> results(threads.size() + 1, unset<Error>());
  env.check<function>(count_of(threads), data_of(threads),
                      reinterpret_cast<jvmtiError*>(results.data()));
  results.pop_back();
  return results;
}

template <Function function, typename... Member>
MemberName member_name(const Jvmti& env, Member... member) {
  char* name = nullptr;
  char* signature = nullptr;
  char* generic = nullptr;
  env.check<function>(member..., &name, &signature, &generic);
  return {env.take(name), env.take(signature), env.take_optional(generic)};
}

}  // namespace

void Jvmti::enable(Event event, jthread thread) const {
  check<Function::SetEventNotificationMode>(JVMTI_ENABLE, static_cast<jvmtiEvent>(event), thread);
}

void Jvmti::disable(Event event, jthread thread) const {
  check<Function::SetEventNotificationMode>(JVMTI_DISABLE, static_cast<jvmtiEvent>(event), thread);
}

std::vector<Error> Jvmti::SuspendThreadList(const std::vector<jthread>& threads) const {
  return for_each_thread<Function::SuspendThreadList>(*this, threads);
}

std::vector<Error> Jvmti::ResumeThreadList(const std::vector<jthread>& threads) const {
  return for_each_thread<Function::ResumeThreadList>(*this, threads);
}

void Jvmti::SuspendAllVirtualThreads(const std::vector<jthread>& except) const {
  check<Function::SuspendAllVirtualThreads>(count_of(except), data_of(except));
}

void Jvmti::ResumeAllVirtualThreads(const std::vector<jthread>& except) const {
  check<Function::ResumeAllVirtualThreads>(count_of(except), data_of(except));
}

ThreadInfo Jvmti::GetThreadInfo(jthread thread) const {
  const auto found = get<Function::GetThreadInfo, jvmtiThreadInfo>(thread);
  return {take(found.name), found.priority, found.is_daemon != JNI_FALSE, found.thread_group,
          found.context_class_loader};
}

ThreadGroupInfo Jvmti::GetThreadGroupInfo(jthreadGroup group) const {
  const auto found = get<Function::GetThreadGroupInfo, jvmtiThreadGroupInfo>(group);
  return {found.parent, take(found.name), found.max_priority, found.is_daemon != JNI_FALSE};
}

ThreadGroupChildren Jvmti::GetThreadGroupChildren(jthreadGroup group) const {
  jint thread_count = -1;
  jthread* threads = nullptr;
  auto groups =
      list<Function::GetThreadGroupChildren, jthreadGroup>(group, &thread_count, &threads);
  return {take(threads, thread_count), std::move(groups)};
}

std::vector<Location> Jvmti::GetStackTrace(jthread thread, jint start_depth,
                                           jint max_frame_count) const {
  std::vector<jvmtiFrameInfo> frames(static_cast<std::size_t>(std::max(max_frame_count, 0)) + 1);
  const jint count =
      get<Function::GetStackTrace, jint>(thread, start_depth, max_frame_count, frames.data());
  if (frames.back().method != nullptr) {
    throw Failure("GetStackTrace wrote past the end of the buffer");
  }
  return to_locations(frames.data(), count, max_frame_count);
}

std::vector<StackInfo> Jvmti::GetAllStackTraces(jint max_frame_count) const {
  jvmtiStackInfo* infos = nullptr;
  const jint count = get<Function::GetAllStackTraces, jint>(max_frame_count, &infos);
  const auto owner = own(infos);
  check_list(infos, count);
  reserve_local_references(count);
  return to_stacks({infos, static_cast<std::size_t>(count)}, max_frame_count);
}

std::vector<StackInfo> Jvmti::GetThreadListStackTraces(const std::vector<jthread>& threads,
                                                       jint max_frame_count) const {
  const auto infos = own(get<Function::GetThreadListStackTraces, jvmtiStackInfo*>(
      count_of(threads), data_of(threads), max_frame_count));
  check_list(infos.get(), count_of(threads));
  return to_stacks({infos.get(), threads.size()}, max_frame_count);
}

Location Jvmti::GetFrameLocation(jthread thread, jint depth) const {
  jmethodID method = nullptr;
  const jlocation index = get<Function::GetFrameLocation, jlocation>(thread, depth, &method);
  return {method, index};
}

std::vector<TaggedObject> Jvmti::GetObjectsWithTags(const std::vector<jlong>& tags) const {
  jint count = -1;
  jobject* objects = nullptr;
  jlong* found =
      get<Function::GetObjectsWithTags, jlong*>(count_of(tags), data_of(tags), &count, &objects);
  const std::vector<jlong> found_tags = take(found, count);
  std::vector<TaggedObject> tagged;
  for (jobject object : take(objects, count)) {
    tagged.push_back({object, found_tags[tagged.size()]});
  }
  return tagged;
}

ClassSignature Jvmti::GetClassSignature(jclass klass) const {
  char* signature = nullptr;
  char* generic = get<Function::GetClassSignature, char*>(klass, &signature);
  return {take(signature), take_optional(generic)};
}

ClassVersion Jvmti::GetClassVersionNumbers(jclass klass) const {
  jint minor_version = unset<jint>();
  const jint major_version = get<Function::GetClassVersionNumbers, jint>(klass, &minor_version);
  return {minor_version, major_version};
}

ConstantPool Jvmti::GetConstantPool(jclass klass) const {
  jint count = unset<jint>();
  Bytes bytes = list<Function::GetConstantPool, unsigned char>(klass, &count);
  return {count, std::move(bytes)};
}

void Jvmti::RetransformClasses(const std::vector<jclass>& classes) const {
  check<Function::RetransformClasses>(count_of(classes), data_of(classes));
}

void Jvmti::RedefineClasses(const std::vector<jvmtiClassDefinition>& definitions) const {
  check<Function::RedefineClasses>(count_of(definitions), data_of(definitions));
}

MonitorUsage Jvmti::GetObjectMonitorUsage(jobject object) const {
  const auto usage = get<Function::GetObjectMonitorUsage, jvmtiMonitorUsage>(object);
  return {usage.owner, usage.entry_count, take(usage.waiters, usage.waiter_count),
          take(usage.notify_waiters, usage.notify_waiter_count)};
}

MemberName Jvmti::GetFieldName(Field field) const {
  return member_name<Function::GetFieldName>(*this, field.klass, field.id);
}

MemberName Jvmti::GetMethodName(jmethodID method) const {
  return member_name<Function::GetMethodName>(*this, method);
}

LocationRange Jvmti::GetMethodLocation(jmethodID method) const {
  auto start = unset<jlocation>();
  const jlocation end = get<Function::GetMethodLocation, jlocation>(method, &start);
  return {start, end};
}

std::vector<LocalVariable> Jvmti::GetLocalVariableTable(jmethodID method) const {
  std::vector<LocalVariable> variables;
  for (const auto& row : list<Function::GetLocalVariableTable, jvmtiLocalVariableEntry>(method)) {
    variables.push_back(
        {row.start_location,
         row.length,
         {take(row.name), take(row.signature), take_optional(row.generic_signature)},
         row.slot});
  }
  return variables;
}

void Jvmti::AddCapabilities(const CapabilitySet& capabilities) const {
  check<Function::AddCapabilities>(&capabilities.bits());
  for (const Capability capability : capabilities.members()) {
    if (is_measured()) {
      note_met(capability);
    }
  }
}

std::vector<std::string> Jvmti::GetSystemProperties() const {
  std::vector<std::string> keys;
  for (char* key : list<Function::GetSystemProperties, char*>()) {
    keys.push_back(take(key));
  }
  return keys;
}

}  // namespace cts
