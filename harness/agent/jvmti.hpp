#pragma once

#include <string>
#include <vector>

#include "agent/jvmti_caller.hpp"
#include "agent/values.hpp"
#include "spec/capability_set.hpp"

namespace cts {

/// The JVMTI functions under their own names, in the specification's order. Each returns its
/// outputs and throws JvmtiFailure for an error; call() and check() reach the few that are absent.
class Jvmti : public JvmtiCaller {
 public:
  using JvmtiCaller::JvmtiCaller;

  /// SetEventNotificationMode. A null thread means all threads.
  void enable(Event event, jthread thread = nullptr) const;
  void disable(Event event, jthread thread = nullptr) const;

  VmMemory<unsigned char> Allocate(jlong size) const {
    return own(get<Function::Allocate, unsigned char*>(size));
  }
  jint GetThreadState(jthread thread) const { return get<Function::GetThreadState, jint>(thread); }
  jthread GetCurrentThread() const { return get<Function::GetCurrentThread, jthread>(); }
  std::vector<jthread> GetAllThreads() const { return list<Function::GetAllThreads, jthread>(); }
  void SuspendThread(jthread thread) const { check<Function::SuspendThread>(thread); }
  std::vector<Error> SuspendThreadList(const std::vector<jthread>& threads) const;
  void ResumeThread(jthread thread) const { check<Function::ResumeThread>(thread); }
  std::vector<Error> ResumeThreadList(const std::vector<jthread>& threads) const;
  void StopThread(jthread thread, jobject exception) const {
    check<Function::StopThread>(thread, exception);
  }
  void InterruptThread(jthread thread) const { check<Function::InterruptThread>(thread); }
  ThreadInfo GetThreadInfo(jthread thread) const;
  std::vector<jobject> GetOwnedMonitorInfo(jthread thread) const {
    return list<Function::GetOwnedMonitorInfo, jobject>(thread);
  }
  std::vector<jvmtiMonitorStackDepthInfo> GetOwnedMonitorStackDepthInfo(jthread thread) const {
    return list<Function::GetOwnedMonitorStackDepthInfo, jvmtiMonitorStackDepthInfo>(thread);
  }
  jobject GetCurrentContendedMonitor(jthread thread) const {
    return get<Function::GetCurrentContendedMonitor, jobject>(thread);
  }
  void RunAgentThread(jthread thread, jvmtiStartFunction proc, const void* arg,
                      jint priority) const {
    check<Function::RunAgentThread>(thread, proc, arg, priority);
  }
  void SetThreadLocalStorage(jthread thread, const void* data) const {
    check<Function::SetThreadLocalStorage>(thread, data);
  }
  void* GetThreadLocalStorage(jthread thread) const {
    return get<Function::GetThreadLocalStorage, void*>(thread);
  }
  std::vector<jthreadGroup> GetTopThreadGroups() const {
    return list<Function::GetTopThreadGroups, jthreadGroup>();
  }
  ThreadGroupInfo GetThreadGroupInfo(jthreadGroup group) const;
  ThreadGroupChildren GetThreadGroupChildren(jthreadGroup group) const;
  std::vector<Location> GetStackTrace(jthread thread, jint start_depth = 0,
                                      jint max_frame_count = 256) const;
  std::vector<StackInfo> GetAllStackTraces(jint max_frame_count) const;
  std::vector<StackInfo> GetThreadListStackTraces(const std::vector<jthread>& threads,
                                                  jint max_frame_count) const;
  jint GetFrameCount(jthread thread) const { return get<Function::GetFrameCount, jint>(thread); }
  void PopFrame(jthread thread) const { check<Function::PopFrame>(thread); }
  Location GetFrameLocation(jthread thread, jint depth) const;
  void NotifyFramePop(jthread thread, jint depth) const {
    check<Function::NotifyFramePop>(thread, depth);
  }
  void ForceEarlyReturnObject(jthread thread, jobject value) const {
    check<Function::ForceEarlyReturnObject>(thread, value);
  }
  void ForceEarlyReturnInt(jthread thread, jint value) const {
    check<Function::ForceEarlyReturnInt>(thread, value);
  }
  void ForceEarlyReturnLong(jthread thread, jlong value) const {
    check<Function::ForceEarlyReturnLong>(thread, value);
  }
  void ForceEarlyReturnFloat(jthread thread, jfloat value) const {
    check<Function::ForceEarlyReturnFloat>(thread, value);
  }
  void ForceEarlyReturnDouble(jthread thread, jdouble value) const {
    check<Function::ForceEarlyReturnDouble>(thread, value);
  }
  void ForceEarlyReturnVoid(jthread thread) const { check<Function::ForceEarlyReturnVoid>(thread); }
  void FollowReferences(jint heap_filter, jclass klass, jobject initial_object,
                        const jvmtiHeapCallbacks* callbacks, const void* user_data) const {
    check<Function::FollowReferences>(heap_filter, klass, initial_object, callbacks, user_data);
  }
  void IterateThroughHeap(jint heap_filter, jclass klass, const jvmtiHeapCallbacks* callbacks,
                          const void* user_data) const {
    check<Function::IterateThroughHeap>(heap_filter, klass, callbacks, user_data);
  }
  jlong GetTag(jobject object) const { return get<Function::GetTag, jlong>(object); }
  void SetTag(jobject object, jlong tag) const { check<Function::SetTag>(object, tag); }
  std::vector<TaggedObject> GetObjectsWithTags(const std::vector<jlong>& tags) const;
  void ForceGarbageCollection() const { check<Function::ForceGarbageCollection>(); }
  void IterateOverObjectsReachableFromObject(jobject object,
                                             jvmtiObjectReferenceCallback object_reference_callback,
                                             const void* user_data) const {
    check<Function::IterateOverObjectsReachableFromObject>(object, object_reference_callback,
                                                           user_data);
  }
  void IterateOverReachableObjects(jvmtiHeapRootCallback heap_root_callback,
                                   jvmtiStackReferenceCallback stack_ref_callback,
                                   jvmtiObjectReferenceCallback object_ref_callback,
                                   const void* user_data) const {
    check<Function::IterateOverReachableObjects>(heap_root_callback, stack_ref_callback,
                                                 object_ref_callback, user_data);
  }
  void IterateOverHeap(jvmtiHeapObjectFilter object_filter,
                       jvmtiHeapObjectCallback heap_object_callback, const void* user_data) const {
    check<Function::IterateOverHeap>(object_filter, heap_object_callback, user_data);
  }
  void IterateOverInstancesOfClass(jclass klass, jvmtiHeapObjectFilter object_filter,
                                   jvmtiHeapObjectCallback heap_object_callback,
                                   const void* user_data) const {
    check<Function::IterateOverInstancesOfClass>(klass, object_filter, heap_object_callback,
                                                 user_data);
  }
  jobject GetLocalObject(jthread thread, jint depth, jint slot) const {
    return get<Function::GetLocalObject, jobject>(thread, depth, slot);
  }
  jobject GetLocalInstance(jthread thread, jint depth) const {
    return get<Function::GetLocalInstance, jobject>(thread, depth);
  }
  jint GetLocalInt(jthread thread, jint depth, jint slot) const {
    return get<Function::GetLocalInt, jint>(thread, depth, slot);
  }
  jlong GetLocalLong(jthread thread, jint depth, jint slot) const {
    return get<Function::GetLocalLong, jlong>(thread, depth, slot);
  }
  jfloat GetLocalFloat(jthread thread, jint depth, jint slot) const {
    return get<Function::GetLocalFloat, jfloat>(thread, depth, slot);
  }
  jdouble GetLocalDouble(jthread thread, jint depth, jint slot) const {
    return get<Function::GetLocalDouble, jdouble>(thread, depth, slot);
  }
  void SetLocalObject(jthread thread, jint depth, jint slot, jobject value) const {
    check<Function::SetLocalObject>(thread, depth, slot, value);
  }
  void SetLocalInt(jthread thread, jint depth, jint slot, jint value) const {
    check<Function::SetLocalInt>(thread, depth, slot, value);
  }
  void SetLocalLong(jthread thread, jint depth, jint slot, jlong value) const {
    check<Function::SetLocalLong>(thread, depth, slot, value);
  }
  void SetLocalFloat(jthread thread, jint depth, jint slot, jfloat value) const {
    check<Function::SetLocalFloat>(thread, depth, slot, value);
  }
  void SetLocalDouble(jthread thread, jint depth, jint slot, jdouble value) const {
    check<Function::SetLocalDouble>(thread, depth, slot, value);
  }
  void SetBreakpoint(jmethodID method, jlocation location) const {
    check<Function::SetBreakpoint>(method, location);
  }
  void ClearBreakpoint(jmethodID method, jlocation location) const {
    check<Function::ClearBreakpoint>(method, location);
  }
  void SetFieldAccessWatch(Field field) const {
    check<Function::SetFieldAccessWatch>(field.klass, field.id);
  }
  void ClearFieldAccessWatch(Field field) const {
    check<Function::ClearFieldAccessWatch>(field.klass, field.id);
  }
  void SetFieldModificationWatch(Field field) const {
    check<Function::SetFieldModificationWatch>(field.klass, field.id);
  }
  void ClearFieldModificationWatch(Field field) const {
    check<Function::ClearFieldModificationWatch>(field.klass, field.id);
  }
  std::vector<jobject> GetAllModules() const { return list<Function::GetAllModules, jobject>(); }
  jobject GetNamedModule(jobject class_loader, const char* package_name) const {
    return get<Function::GetNamedModule, jobject>(class_loader, package_name);
  }
  void AddModuleReads(jobject module, jobject to_module) const {
    check<Function::AddModuleReads>(module, to_module);
  }
  void AddModuleExports(jobject module, const char* pkg_name, jobject to_module) const {
    check<Function::AddModuleExports>(module, pkg_name, to_module);
  }
  void AddModuleOpens(jobject module, const char* pkg_name, jobject to_module) const {
    check<Function::AddModuleOpens>(module, pkg_name, to_module);
  }
  void AddModuleUses(jobject module, jclass service) const {
    check<Function::AddModuleUses>(module, service);
  }
  void AddModuleProvides(jobject module, jclass service, jclass impl_class) const {
    check<Function::AddModuleProvides>(module, service, impl_class);
  }
  bool IsModifiableModule(jobject module) const {
    return get<Function::IsModifiableModule, jboolean>(module) != JNI_FALSE;
  }
  std::vector<jclass> GetLoadedClasses() const {
    return list<Function::GetLoadedClasses, jclass>();
  }
  std::vector<jclass> GetClassLoaderClasses(jobject initiating_loader) const {
    return list<Function::GetClassLoaderClasses, jclass>(initiating_loader);
  }
  ClassSignature GetClassSignature(jclass klass) const;
  jint GetClassStatus(jclass klass) const { return get<Function::GetClassStatus, jint>(klass); }
  std::string GetSourceFileName(jclass klass) const {
    return take(get<Function::GetSourceFileName, char*>(klass));
  }
  jint GetClassModifiers(jclass klass) const {
    return get<Function::GetClassModifiers, jint>(klass);
  }
  std::vector<jmethodID> GetClassMethods(jclass klass) const {
    return list<Function::GetClassMethods, jmethodID>(klass);
  }
  std::vector<jfieldID> GetClassFields(jclass klass) const {
    return list<Function::GetClassFields, jfieldID>(klass);
  }
  std::vector<jclass> GetImplementedInterfaces(jclass klass) const {
    return list<Function::GetImplementedInterfaces, jclass>(klass);
  }
  ClassVersion GetClassVersionNumbers(jclass klass) const;
  ConstantPool GetConstantPool(jclass klass) const;
  bool IsInterface(jclass klass) const {
    return get<Function::IsInterface, jboolean>(klass) != JNI_FALSE;
  }
  bool IsArrayClass(jclass klass) const {
    return get<Function::IsArrayClass, jboolean>(klass) != JNI_FALSE;
  }
  bool IsModifiableClass(jclass klass) const {
    return get<Function::IsModifiableClass, jboolean>(klass) != JNI_FALSE;
  }
  jobject GetClassLoader(jclass klass) const {
    return get<Function::GetClassLoader, jobject>(klass);
  }
  std::string GetSourceDebugExtension(jclass klass) const {
    return take(get<Function::GetSourceDebugExtension, char*>(klass));
  }
  void RetransformClasses(const std::vector<jclass>& classes) const;
  void RedefineClasses(const std::vector<jvmtiClassDefinition>& definitions) const;
  jlong GetObjectSize(jobject object) const { return get<Function::GetObjectSize, jlong>(object); }
  jint GetObjectHashCode(jobject object) const {
    return get<Function::GetObjectHashCode, jint>(object);
  }
  MonitorUsage GetObjectMonitorUsage(jobject object) const;
  MemberName GetFieldName(Field field) const;
  jclass GetFieldDeclaringClass(Field field) const {
    return get<Function::GetFieldDeclaringClass, jclass>(field.klass, field.id);
  }
  jint GetFieldModifiers(Field field) const {
    return get<Function::GetFieldModifiers, jint>(field.klass, field.id);
  }
  bool IsFieldSynthetic(Field field) const {
    return get<Function::IsFieldSynthetic, jboolean>(field.klass, field.id) != JNI_FALSE;
  }
  MemberName GetMethodName(jmethodID method) const;
  jclass GetMethodDeclaringClass(jmethodID method) const {
    return get<Function::GetMethodDeclaringClass, jclass>(method);
  }
  jint GetMethodModifiers(jmethodID method) const {
    return get<Function::GetMethodModifiers, jint>(method);
  }
  jint GetMaxLocals(jmethodID method) const { return get<Function::GetMaxLocals, jint>(method); }
  jint GetArgumentsSize(jmethodID method) const {
    return get<Function::GetArgumentsSize, jint>(method);
  }
  std::vector<jvmtiLineNumberEntry> GetLineNumberTable(jmethodID method) const {
    return list<Function::GetLineNumberTable, jvmtiLineNumberEntry>(method);
  }
  LocationRange GetMethodLocation(jmethodID method) const;
  std::vector<LocalVariable> GetLocalVariableTable(jmethodID method) const;
  Bytes GetBytecodes(jmethodID method) const {
    return list<Function::GetBytecodes, unsigned char>(method);
  }
  bool IsMethodNative(jmethodID method) const {
    return get<Function::IsMethodNative, jboolean>(method) != JNI_FALSE;
  }
  bool IsMethodSynthetic(jmethodID method) const {
    return get<Function::IsMethodSynthetic, jboolean>(method) != JNI_FALSE;
  }
  bool IsMethodObsolete(jmethodID method) const {
    return get<Function::IsMethodObsolete, jboolean>(method) != JNI_FALSE;
  }
  void SetNativeMethodPrefix(const char* prefix) const {
    check<Function::SetNativeMethodPrefix>(prefix);
  }
  jrawMonitorID CreateRawMonitor(const char* name) const {
    return get<Function::CreateRawMonitor, jrawMonitorID>(name);
  }
  void DestroyRawMonitor(jrawMonitorID monitor) const {
    check<Function::DestroyRawMonitor>(monitor);
  }
  void RawMonitorEnter(jrawMonitorID monitor) const { check<Function::RawMonitorEnter>(monitor); }
  void RawMonitorExit(jrawMonitorID monitor) const { check<Function::RawMonitorExit>(monitor); }
  void RawMonitorWait(jrawMonitorID monitor, jlong millis) const {
    check<Function::RawMonitorWait>(monitor, millis);
  }
  void RawMonitorNotify(jrawMonitorID monitor) const { check<Function::RawMonitorNotify>(monitor); }
  void RawMonitorNotifyAll(jrawMonitorID monitor) const {
    check<Function::RawMonitorNotifyAll>(monitor);
  }
  void SetJNIFunctionTable(const jniNativeInterface* function_table) const {
    check<Function::SetJNIFunctionTable>(function_table);
  }
  VmMemory<jniNativeInterface> GetJNIFunctionTable() const {
    return own(get<Function::GetJNIFunctionTable, jniNativeInterface*>());
  }
  void GenerateEvents(jvmtiEvent event_type) const { check<Function::GenerateEvents>(event_type); }
  void SetExtensionEventCallback(jint extension_event_index, jvmtiExtensionEvent callback) const {
    check<Function::SetExtensionEventCallback>(extension_event_index, callback);
  }
  CapabilitySet GetPotentialCapabilities() const {
    return CapabilitySet(get<Function::GetPotentialCapabilities, jvmtiCapabilities>());
  }
  void AddCapabilities(const CapabilitySet& capabilities) const;
  void RelinquishCapabilities(const CapabilitySet& capabilities) const {
    check<Function::RelinquishCapabilities>(&capabilities.bits());
  }
  CapabilitySet GetCapabilities() const {
    return CapabilitySet(get<Function::GetCapabilities, jvmtiCapabilities>());
  }
  jvmtiTimerInfo GetCurrentThreadCpuTimerInfo() const {
    return get<Function::GetCurrentThreadCpuTimerInfo, jvmtiTimerInfo>();
  }
  jlong GetCurrentThreadCpuTime() const { return get<Function::GetCurrentThreadCpuTime, jlong>(); }
  jvmtiTimerInfo GetThreadCpuTimerInfo() const {
    return get<Function::GetThreadCpuTimerInfo, jvmtiTimerInfo>();
  }
  jlong GetThreadCpuTime(jthread thread) const {
    return get<Function::GetThreadCpuTime, jlong>(thread);
  }
  jvmtiTimerInfo GetTimerInfo() const { return get<Function::GetTimerInfo, jvmtiTimerInfo>(); }
  jlong GetTime() const { return get<Function::GetTime, jlong>(); }
  jint GetAvailableProcessors() const { return get<Function::GetAvailableProcessors, jint>(); }
  void AddToBootstrapClassLoaderSearch(const char* segment) const {
    check<Function::AddToBootstrapClassLoaderSearch>(segment);
  }
  void AddToSystemClassLoaderSearch(const char* segment) const {
    check<Function::AddToSystemClassLoaderSearch>(segment);
  }
  std::vector<std::string> GetSystemProperties() const;
  std::string GetSystemProperty(const char* property) const {
    return take(get<Function::GetSystemProperty, char*>(property));
  }
  void SetSystemProperty(const char* property, const char* value_ptr) const {
    check<Function::SetSystemProperty>(property, value_ptr);
  }
  jvmtiPhase GetPhase() const { return get<Function::GetPhase, jvmtiPhase>(); }
  void DisposeEnvironment() const { check<Function::DisposeEnvironment>(); }
  void SetEnvironmentLocalStorage(const void* data) const {
    check<Function::SetEnvironmentLocalStorage>(data);
  }
  void* GetEnvironmentLocalStorage() const {
    return get<Function::GetEnvironmentLocalStorage, void*>();
  }
  jint GetVersionNumber() const { return get<Function::GetVersionNumber, jint>(); }
  std::string GetErrorName(jvmtiError error) const {
    return take(get<Function::GetErrorName, char*>(error));
  }
  void SetVerboseFlag(jvmtiVerboseFlag flag, jboolean value) const {
    check<Function::SetVerboseFlag>(flag, value);
  }
  jvmtiJlocationFormat GetJLocationFormat() const {
    return get<Function::GetJLocationFormat, jvmtiJlocationFormat>();
  }
  void SetHeapSamplingInterval(jint sampling_interval) const {
    check<Function::SetHeapSamplingInterval>(sampling_interval);
  }
  void SuspendAllVirtualThreads(const std::vector<jthread>& except) const;
  void ResumeAllVirtualThreads(const std::vector<jthread>& except) const;
  void ClearAllFramePops(jthread thread) const { check<Function::ClearAllFramePops>(thread); }
};

}  // namespace cts
