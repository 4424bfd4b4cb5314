#include "jni_fields.hpp"

// A null object stands for the class Statics.
static void copy_with_jni(jobject source, jobject target) {
  const auto fields_for = [](jobject object) {
    return fields_of(find_class(object != nullptr ? "Values" : "Statics"));
  };
  const std::vector<Field> from = fields_for(source);
  const std::vector<Field> to = fields_for(target);
  for (std::size_t index = 0; index < from.size(); ++index) {
    write_field(to.at(index), target, read_field(from[index], source));
  }
}

CTS_NATIVE(JniCopying, store)(JNIEnv* /*env*/, jobject /*self*/, jobject source)->void {
  copy_with_jni(source, nullptr);
}

CTS_NATIVE(JniCopying, load)(JNIEnv* /*env*/, jobject /*self*/, jobject target)->void {
  copy_with_jni(nullptr, target);
}
