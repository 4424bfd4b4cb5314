#include "faults/interposer/subject.hpp"

namespace cts::faults {
namespace {

struct HeapCallbackInfo {
  std::string_view name;
  std::vector<Parameter> parameters;
};

const HeapCallbackInfo& describe(HeapCallback callback) {
  static const auto& table = *new std::vector<HeapCallbackInfo>([] {
    const auto in = [](std::string_view name, std::string_view type) {
      return Parameter{name, type, false, {}};
    };
    const Parameter class_tag = in("class_tag", "jlong");
    const Parameter size = in("size", "jlong");
    const Parameter tag = in("tag_ptr", "jlong*");
    const Parameter length = in("length", "jint");
    const Parameter kind = in("kind", "jint");
    const Parameter details = in("info", "const jvmtiHeapReferenceInfo*");
    const Parameter data = in("user_data", "void*");
    return std::vector<HeapCallbackInfo>{
        {"iteration", {class_tag, size, tag, length, data}},
        {"reference",
         {kind, details, class_tag, in("referrer_class_tag", "jlong"), size, tag,
          in("referrer_tag_ptr", "jlong*"), length, data}},
        {"primitive_field",
         {kind, details, class_tag, tag, in("value", "jvalue"), in("value_type", "jint"), data}},
        {"primitive_array",
         {class_tag, size, tag, in("element_count", "jint"), in("element_type", "jint"),
          in("elements", "const void*"), data}},
        {"string",
         {class_tag, size, tag, in("value", "const jchar*"), in("value_length", "jint"), data}},
        {"object", {class_tag, size, tag, data}},
        {"root", {kind, class_tag, size, tag, data}},
        {"stack_reference",
         {kind, class_tag, size, tag, in("thread_tag", "jlong"), in("depth", "jint"),
          in("method", "jmethodID"), in("slot", "jint"), data}},
        {"object_reference",
         {kind, class_tag, size, tag, in("referrer_tag", "jlong"), in("referrer_index", "jint"),
          data}},
        {"", {}}};
  }());
  return table[static_cast<std::size_t>(callback)];
}

}  // namespace

std::string_view Subject::name() const {
  return std::visit([](auto id) { return info(id).name; }, entry_);
}

std::string_view Subject::callback_name() const { return describe(callback_).name; }

int Subject::since() const {
  return std::visit([](auto id) { return info(id).since; }, entry_);
}

const std::vector<Capability>& Subject::capabilities() const {
  return *std::visit([](auto id) { return &info(id).capabilities; }, entry_);
}

std::span<const Parameter> Subject::parameters() const {
  if (callback_ != HeapCallback::none) {
    return describe(callback_).parameters;
  }
  return *std::visit([](auto id) { return &info(id).parameters; }, entry_);
}

bool Subject::is_function() const {
  return std::holds_alternative<Function>(entry_) && callback_ == HeapCallback::none;
}

int Subject::key() const {
  const int number = std::visit([](auto id) { return static_cast<int>(id); }, entry_);
  return number << 8 | static_cast<int>(callback_) << 1 | static_cast<int>(entry_.index());
}

std::vector<Subject> heap_callbacks() {
  using enum Function;
  using enum HeapCallback;
  return {{FollowReferences, reference},
          {FollowReferences, primitive_field},
          {FollowReferences, primitive_array},
          {FollowReferences, string},
          {IterateThroughHeap, iteration},
          {IterateThroughHeap, primitive_field},
          {IterateThroughHeap, primitive_array},
          {IterateThroughHeap, string},
          {IterateOverHeap, object},
          {IterateOverInstancesOfClass, object},
          {IterateOverReachableObjects, root},
          {IterateOverReachableObjects, stack_reference},
          {IterateOverReachableObjects, object_reference},
          {IterateOverObjectsReachableFromObject, object_reference}};
}

}  // namespace cts::faults
