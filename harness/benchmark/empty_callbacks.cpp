// Asks for method entries and exits and ignores them: the least that tracing them can cost.
#include <jvmti.h>

extern "C" JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM* vm, char* /*options*/, void* /*reserved*/) {
  jvmtiEnv* env = nullptr;
  if (vm->GetEnv(reinterpret_cast<void**>(&env), JVMTI_VERSION_1_2) != JNI_OK) {
    return JNI_ERR;
  }
  jvmtiCapabilities capabilities{};
  capabilities.can_generate_method_entry_events = 1;
  capabilities.can_generate_method_exit_events = 1;
  jvmtiEventCallbacks callbacks{};
  callbacks.MethodEntry = [](auto...) {};
  callbacks.MethodExit = [](auto...) {};
  const bool is_ready = env->AddCapabilities(&capabilities) == JVMTI_ERROR_NONE &&
                        env->SetEventCallbacks(&callbacks, sizeof callbacks) == JVMTI_ERROR_NONE &&
                        env->SetEventNotificationMode(JVMTI_ENABLE, JVMTI_EVENT_METHOD_ENTRY,
                                                      nullptr) == JVMTI_ERROR_NONE &&
                        env->SetEventNotificationMode(JVMTI_ENABLE, JVMTI_EVENT_METHOD_EXIT,
                                                      nullptr) == JVMTI_ERROR_NONE;
  return is_ready ? JNI_OK : JNI_ERR;
}
