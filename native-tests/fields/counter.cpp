#include "testing/cts.hpp"

CTS_NATIVE(Counter, incrementNatively)(JNIEnv* env, jobject counter)->void {
  jfieldID count = env->GetFieldID(env->GetObjectClass(counter), "count", "I");
  env->SetIntField(counter, count, env->GetIntField(counter, count) + 1);
}
