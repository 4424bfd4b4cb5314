// One call of a heap callback, in a form that suits all nine of them, and its line in the trace.
#pragma once

#include <cstring>

#include "field_index.hpp"
#include "labels.hpp"

enum class Item : std::uint8_t {
  root,
  frame_root,
  reference,
  object,
  primitive_field,
  primitive_array,
  string
};

struct FrameOfRoot {
  jlong thread_tag = 0;
  std::optional<jlong> thread_id{};
  jint depth = 0;
  jmethodID method = nullptr;
  std::optional<jlocation> location{};
  jint slot = 0;
};

/// What a callback does not tell is absent. The pointers are valid only while it runs.
struct Report {
  Item item;
  jlong* tag_ptr;
  jlong class_tag;
  jlong tag = *tag_ptr;
  std::optional<jlong> size{};
  std::optional<jint> length{};
  /// A jvmtiHeapReferenceKind, also for the heap 1.0 functions.
  jint kind = 0;
  jint index = -1;
  jlong* referrer_tag_ptr = nullptr;
  jlong referrer_tag = 0;
  std::optional<jlong> referrer_class_tag{};
  FrameOfRoot frame{};
  /// Of an array or a string, only the type.
  Value value{};
  const void* elements = nullptr;
  std::string shown_elements{};
};

using Reports = std::vector<Report>;

inline std::string show(Item item) {
  constexpr std::array names{"root",  "frame root", "reference", "object",
                             "field", "array",      "string"};
  return names.at(static_cast<std::size_t>(item));
}

inline std::string show_kind(jint kind) {
  static const std::map<jint, std::string> names{
      {JVMTI_HEAP_REFERENCE_CLASS, "class"},
      {JVMTI_HEAP_REFERENCE_FIELD, "field"},
      {JVMTI_HEAP_REFERENCE_ARRAY_ELEMENT, "element"},
      {JVMTI_HEAP_REFERENCE_CLASS_LOADER, "loader"},
      {JVMTI_HEAP_REFERENCE_SIGNERS, "signers"},
      {JVMTI_HEAP_REFERENCE_PROTECTION_DOMAIN, "domain"},
      {JVMTI_HEAP_REFERENCE_INTERFACE, "interface"},
      {JVMTI_HEAP_REFERENCE_STATIC_FIELD, "static"},
      {JVMTI_HEAP_REFERENCE_CONSTANT_POOL, "constant"},
      {JVMTI_HEAP_REFERENCE_SUPERCLASS, "superclass"},
      {JVMTI_HEAP_REFERENCE_JNI_GLOBAL, "JNI global"},
      {JVMTI_HEAP_REFERENCE_SYSTEM_CLASS, "system class"},
      {JVMTI_HEAP_REFERENCE_MONITOR, "monitor"},
      {JVMTI_HEAP_REFERENCE_STACK_LOCAL, "stack local"},
      {JVMTI_HEAP_REFERENCE_JNI_LOCAL, "JNI local"},
      {JVMTI_HEAP_REFERENCE_THREAD, "thread"},
      {JVMTI_HEAP_REFERENCE_OTHER, "other"}};
  return names.contains(kind) ? names.at(kind) : words("kind", kind);
}

/// [1, 0 x500, 2]
inline std::string show_elements(char type, const void* elements, jint count) {
  const std::size_t width = std::strchr("ZB", type) != nullptr   ? 1
                            : std::strchr("CS", type) != nullptr ? 2
                            : std::strchr("IF", type) != nullptr ? 4
                                                                 : 8;
  const auto at = [&](jint index) {
    return static_cast<const char*>(elements) + width * static_cast<std::size_t>(index);
  };
  std::vector<std::string> runs;
  for (jint first = 0, end = 0; first < count; first = end) {
    while (end < count && std::memcmp(at(first), at(end), width) == 0) {
      ++end;
    }
    jvalue bits{};
    std::memcpy(&bits, at(first), width);
    runs.push_back(words(Value(type, bits), end - first > 1 ? 'x' + show(end - first) : ""));
  }
  return show_list(runs);
}

inline std::string show_tagged(jlong tag, jlong class_tag) {
  return words(label_of(tag), tag == 0 && class_tag != 0 ? label_of(class_tag) : "");
}

/// The kind of a reference or field, with what its index stands for in the object that holds it.
inline std::string show_place(const Report& report, jlong holder, jlong holders_class) {
  const std::string kind = show_kind(report.kind);
  const bool is_static = report.kind == JVMTI_HEAP_REFERENCE_STATIC_FIELD;
  if (!is_static && report.kind != JVMTI_HEAP_REFERENCE_FIELD) {
    return words(kind, report.index >= 0 ? show(report.index) : "");
  }
  const LocalFrame frame;
  jclass klass = is_static     ? class_labelled(label_of(holder))
                 : holder != 0 ? jni()->GetObjectClass(object_named(label_of(holder)))
                               : class_labelled(label_of(holders_class));
  const std::optional<Field> field = field_at(klass, report.index);
  return words(kind, field ? show(*field) : words("with the unused index", report.index));
}

inline std::string show(const Report& report) {
  std::string object = show_tagged(report.tag, report.class_tag);
  const jlong referrers_class = report.referrer_class_tag.value_or(0);
  switch (report.item) {
    case Item::root:
    case Item::frame_root:
      return words(show_kind(report.kind), "->", object);
    case Item::reference:
      return words(show_tagged(report.referrer_tag, referrers_class),
                   show_place(report, report.referrer_tag, referrers_class), "->", object);
    case Item::object:
      return object;
    case Item::primitive_field:
      return words(object, show_place(report, report.tag, report.class_tag), "=", report.value.type,
                   report.value);
    case Item::primitive_array:
      return words(object, "=", report.value.type, report.shown_elements);
    case Item::string:
      return words(object, "= string", report.shown_elements);
  }
  return {};
}

/// Writes a line for each report. They are sorted, since the order of a walk is open.
inline void say_each(const Reports& reports, const std::string& heading = "") {
  std::vector<std::string> lines = show_each(reports);
  std::ranges::sort(lines);
  for (const std::string& line : lines) {
    say(heading, line);
  }
  if (lines.empty()) {
    say(heading, "nothing");
  }
}
