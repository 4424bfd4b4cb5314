// What the methods of Natives do, however they are bound.
#pragma once

#include "natives.hpp"

template <typename T>
T JNICALL echo(JNIEnv* /*env*/, jobject /*receiver*/, T value) {
  return value;
}

inline jobject JNICALL first_element(JNIEnv* /*env*/, jobject /*receiver*/, jobject values) {
  return elements_of(values).front();
}

inline void JNICALL say_arguments(JNIEnv* /*env*/, jobject receiver, jboolean z, jbyte b, jchar c,
                                  jshort s, jint i, jlong j, jfloat f, jdouble d, jobject l) {
  say(receiver, "got", z, Value(b), c, Value(s), i, j, f, d, l);
}
