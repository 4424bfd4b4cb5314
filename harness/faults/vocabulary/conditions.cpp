#include "faults/vocabulary/conditions.hpp"

#include <algorithm>
#include <map>
#include <memory>

namespace cts::faults {
namespace {

using ClassTest = std::function<bool(Call&, jclass)>;

bool has_non_ascii(const std::string& text) {
  return std::ranges::any_of(text, [](char byte) { return (byte & 0x80) != 0; });
}

ClassTest class_flag(jint flag) {
  return [flag](Call& call, jclass klass) {
    jint modifiers = 0;
    real().GetClassModifiers(call.env(), klass, &modifiers);
    return (modifiers & flag) != 0 && signature_of(call, klass).starts_with('L');
  };
}

ClassTest class_signature(bool (*holds)(const std::string&)) {
  return [holds](Call& call, jclass klass) { return holds(signature_of(call, klass)); };
}

bool has_custom_loader(Call& call, jclass klass) {
  const std::string loader = type_of(call, loader_of(call, klass));
  return !loader.empty() && !loader.starts_with("Ljdk/") && !loader.starts_with("Lsun/");
}

const std::map<std::string_view, ClassTest>& class_kinds() {
  using Text = const std::string&;
  static const auto& table = *new std::map<std::string_view, ClassTest>{
      {"interfaces", class_flag(flags::is_interface)},
      {"annotations", class_flag(flags::is_annotation)},
      {"enums", class_flag(flags::is_enum)},
      {"final-classes", class_flag(flags::is_final)},
      {"abstract-classes",
       [](Call& call, jclass klass) {
         return class_flag(flags::is_abstract)(call, klass) &&
                !class_flag(flags::is_interface)(call, klass);
       }},
      {"arrays", class_signature([](Text text) { return text.starts_with('['); })},
      {"arrays-of-arrays", class_signature([](Text text) { return text.starts_with("[["); })},
      {"primitive-classes", class_signature([](Text text) { return text.size() == 1; })},
      {"nested-classes", class_signature([](Text text) { return text.find('$') != text.npos; })},
      {"hidden-classes", class_signature([](Text text) { return text.find('.') != text.npos; })},
      {"proxy-classes",
       class_signature([](Text text) { return text.find("$Proxy") != text.npos; })},
      {"non-ascii-classes", class_signature(has_non_ascii)},
      {"boot-classes", class_signature([](Text text) { return text.starts_with("Ljava/"); })},
      {"custom-loaders", has_custom_loader},
      {"records", [](Call& call, jclass klass) {
         return signature_of(call, klass).starts_with('L') &&
                signature_of(call, current_jni()->GetSuperclass(klass)) == "Ljava/lang/Record;";
       }}};
  return table;
}

Condition method_flag(jint flag) {
  return [flag](Call& call) { return (describe(call, method_of(call)).modifiers & flag) != 0; };
}

Condition method_named(std::string prefix) {
  return [prefix = std::move(prefix)](Call& call) {
    return describe(call, method_of(call)).name.starts_with(prefix);
  };
}

Condition declared_in(std::string_view class_kind) {
  return [class_kind](Call& call) {
    return is_class_of_kind(call, declaring_class(call, method_of(call)), class_kind);
  };
}

Condition field_flag(jint flag) {
  return [flag](Call& call) { return (field_of(call).modifiers & flag) != 0; };
}

bool is_inherited_field(Call& call) {
  jobject object = call.in<jobject>("object");
  jclass declaring = nullptr;
  real().GetFieldDeclaringClass(call.env(), class_of(call), call.in<jfieldID>("field"), &declaring);
  return object != nullptr && type_of(call, object) != signature_of(call, declaring);
}

bool is_virtual(Call& call) { return is_virtual_thread(call, thread_of(call)); }

Condition thread_info(bool (*holds)(const jvmtiThreadInfo&)) {
  return [holds](Call& call) {
    jvmtiThreadInfo info{};
    return real().GetThreadInfo(call.env(), thread_of(call), &info) == JVMTI_ERROR_NONE &&
           !is_virtual(call) && holds(info);
  };
}

const std::vector<Kind>& other_kinds() {
  using Info = const jvmtiThreadInfo&;
  static const auto& table = *new std::vector<Kind>{
      {"virtual-threads", is_virtual, 21},
      {"daemon-threads", thread_info([](Info info) { return info.is_daemon != 0; })},
      {"main-thread", thread_info([](Info info) { return std::strcmp(info.name, "main") == 0; })},
      {"threads-but-main",
       thread_info([](Info info) { return std::strcmp(info.name, "main") != 0; })},
      {"attached-threads", [](Call&) { return was_attached_by_jni(); }},
      {"thread-subclasses",
       [](Call& call) { return !type_of(call, thread_of(call)).starts_with("Ljava/"); }},
      {"other-threads", on_another_thread},
      {"suspended-threads", thread_has(JVMTI_THREAD_STATE_SUSPENDED)},
      {"blocked-threads", thread_has(JVMTI_THREAD_STATE_BLOCKED_ON_MONITOR_ENTER)},
      {"waiting-threads", thread_has(JVMTI_THREAD_STATE_IN_OBJECT_WAIT)},
      {"sleeping-threads", thread_has(JVMTI_THREAD_STATE_SLEEPING)},
      {"parked-threads", thread_has(JVMTI_THREAD_STATE_PARKED)},
      {"interrupted-threads", thread_has(JVMTI_THREAD_STATE_INTERRUPTED)},
      {"ended-threads", thread_has(JVMTI_THREAD_STATE_TERMINATED)},
      {"unstarted-threads", [](Call& call) { return state_of(call, thread_of(call)) == 0; }},
      {"callbacks", inside_callback},
      {"native-methods", method_flag(flags::is_native)},
      {"static-methods", method_flag(flags::is_static)},
      {"instance-methods", unless(method_flag(flags::is_static))},
      {"private-methods", method_flag(flags::is_private)},
      {"final-methods", method_flag(flags::is_final)},
      {"abstract-methods", method_flag(flags::is_abstract)},
      {"synchronized-methods", method_flag(flags::is_synchronized)},
      {"bridge-methods", method_flag(flags::is_bridge)},
      {"varargs-methods", method_flag(flags::is_varargs)},
      {"constructors", method_named("<init>")},
      {"static-initializers", method_named("<clinit>")},
      {"lambda-bodies", method_named("lambda$")},
      {"interface-methods", declared_in("interfaces")},
      {"library-methods", declared_in("boot-classes")},
      {"custom-loaders-methods", declared_in("custom-loaders")},
      {"static-fields", field_flag(flags::is_static)},
      {"instance-fields", unless(field_flag(flags::is_static))},
      {"final-fields", field_flag(flags::is_final)},
      {"volatile-fields", field_flag(flags::is_volatile)},
      {"transient-fields", field_flag(flags::is_transient)},
      {"private-fields", field_flag(flags::is_private)},
      {"array-fields", [](Call& call) { return field_of(call).signature.starts_with('['); }},
      {"inherited-fields", is_inherited_field}};
  return table;
}

Kind kind_named(std::string_view name) {
  const auto found = std::ranges::find(other_kinds(), name, &Kind::name);
  if (found != other_kinds().end()) {
    return *found;
  }
  const ClassTest& holds = class_kinds().at(name);
  return {std::string(name), [&holds](Call& call) { return holds(call, class_of(call)); },
          name == "hidden-classes" || name == "records" ? 17 : 8};
}

}  // namespace

Condition both(Condition first, Condition second) {
  return [first = std::move(first), second = std::move(second)](Call& call) {
    return first(call) && second(call);
  };
}

Condition unless(Condition condition) { return std::not_fn(std::move(condition)); }

Condition fails_with(Error error) {
  return [error](Call& call) { return call.error() == error; };
}

Condition after(int count) {
  return [count, seen = std::make_shared<std::atomic<long>>()](Call&) { return ++*seen > count; };
}

bool inside_callback(Call& call) {
  return callback_depth() > (call.subject().is_function() ? 0 : 1);
}

bool in_second_environment(Call& call) {
  for (const Environment* older = call.environment().previous; older != nullptr;
       older = older->previous) {
    if (!older->is_disposed && older->enabled[table_index(call.subject().event())]) {
      return true;
    }
  }
  return false;
}

Condition in_phase(jvmtiPhase phase) {
  return [phase](Call& call) { return phase_of(call) == phase; };
}

Condition sets_mode(Event event, jvmtiEventMode mode) {
  return both(is<jint>("event_type", static_cast<jint>(event)), is<jint>("mode", mode));
}

Condition is_null(std::string_view parameter) { return is<void*>(parameter, nullptr); }

Condition has_type(std::string_view parameter, std::string prefix) {
  return [parameter, prefix = std::move(prefix)](Call& call) {
    return type_of(call, call.in<jobject>(parameter)).starts_with(prefix);
  };
}

Condition value_is(char type) {
  return [type](Call& call) { return value_type_of(call) == type; };
}

Condition deeper_than(jint frames) {
  return [frames](Call& call) { return frame_count(call, thread_of(call)) > frames; };
}

Condition thread_has(jint state) {
  return [state](Call& call) { return (state_of(call, thread_of(call)) & state) != 0; };
}

bool on_another_thread(Call& call) {
  jthread current = nullptr;
  real().GetCurrentThread(call.env(), &current);
  const jint hash = hash_of(call, thread_of(call));
  return hash != 0 && hash != hash_of(call, current);
}

std::vector<Kind> kinds(std::initializer_list<std::string_view> names) {
  std::vector<Kind> found;
  std::ranges::transform(names, std::back_inserter(found), kind_named);
  return found;
}

Condition kind(std::string_view name) { return kind_named(name).holds; }

bool is_class_of_kind(Call& call, jclass klass, std::string_view name) {
  return class_kinds().at(name)(call, klass);
}

std::vector<JavaType> java_types() {
  return {{"boolean", 'Z'}, {"byte", 'B'},  {"char", 'C'},   {"short", 'S'},    {"int", 'I'},
          {"long", 'J'},    {"float", 'F'}, {"double", 'D'}, {"reference", 'L'}};
}

}  // namespace cts::faults
