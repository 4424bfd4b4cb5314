#include "faults/vocabulary/lists.hpp"

#include <algorithm>
#include <cstdint>

#include "faults/vocabulary/queries.hpp"

namespace cts::faults {
namespace {

enum class Storage : std::uint8_t { allocated, agents_buffer, read_only };

// A list that moves leaves its old memory behind, since other results may point into it.
void edit_in_memory(Call& call, jint& count, char*& data, std::size_t stride, Storage storage,
                    const Edit& edit) {
  Elements elements;
  for (jint index = 0; data != nullptr && index < count; ++index) {
    elements.emplace_back(data + index * stride, stride);
  }
  const std::size_t room = elements.size();
  edit(call, elements);
  if (storage == Storage::agents_buffer) {
    elements.resize(std::min(room, elements.size()));
  } else if (elements.size() > room || (storage == Storage::read_only && room > 0)) {
    data = static_cast<char*>(allocate(call, elements.size() * stride));
  }
  for (std::size_t index = 0; index < elements.size(); ++index) {
    elements[index].copy(data + index * stride, stride);
  }
  count = static_cast<jint>(elements.size());
}

}  // namespace

std::span<const ListInfo> all_lists() {
  using enum Function;
  using enum ListKind;
  static const auto& table = *new std::vector<ListInfo>{
      {GetAllThreads, "threads_ptr", "threads_count_ptr", "jthread", open},
      {SuspendThreadList, "results", "request_count", "jvmtiError", parallel},
      {ResumeThreadList, "results", "request_count", "jvmtiError", parallel},
      {GetOwnedMonitorInfo, "owned_monitors_ptr", "owned_monitor_count_ptr", "jobject", unordered},
      {GetOwnedMonitorStackDepthInfo, "monitor_info_ptr", "monitor_info_count_ptr",
       "jvmtiMonitorStackDepthInfo", unordered},
      {GetTopThreadGroups, "groups_ptr", "group_count_ptr", "jthreadGroup", open},
      {GetThreadGroupChildren, "threads_ptr", "thread_count_ptr", "jthread", unordered},
      {GetThreadGroupChildren, "groups_ptr", "group_count_ptr", "jthreadGroup", unordered},
      {GetStackTrace, "frame_buffer", "count_ptr", "jvmtiFrameInfo", ordered},
      {GetAllStackTraces, "stack_info_ptr", "thread_count_ptr", "jvmtiStackInfo", open},
      {GetThreadListStackTraces, "stack_info_ptr", "thread_count", "jvmtiStackInfo", parallel},
      {GetObjectsWithTags, "object_result_ptr", "count_ptr", "jobject", unordered},
      {GetObjectsWithTags, "tag_result_ptr", "count_ptr", "jlong", unordered},
      {GetAllModules, "modules_ptr", "module_count_ptr", "jobject", open},
      {GetLoadedClasses, "classes_ptr", "class_count_ptr", "jclass", open},
      {GetClassLoaderClasses, "classes_ptr", "class_count_ptr", "jclass", open},
      {GetClassMethods, "methods_ptr", "method_count_ptr", "jmethodID", unordered},
      {GetClassFields, "fields_ptr", "field_count_ptr", "jfieldID", ordered},
      {GetImplementedInterfaces, "interfaces_ptr", "interface_count_ptr", "jclass", unordered},
      {GetConstantPool, "constant_pool_bytes_ptr", "constant_pool_byte_count_ptr", "unsigned char",
       ordered},
      {GetLineNumberTable, "table_ptr", "entry_count_ptr", "jvmtiLineNumberEntry", unordered},
      {GetLocalVariableTable, "table_ptr", "entry_count_ptr", "jvmtiLocalVariableEntry", unordered},
      {GetBytecodes, "bytecodes_ptr", "bytecode_count_ptr", "unsigned char", ordered},
      {GetExtensionFunctions, "extensions", "extension_count_ptr", "jvmtiExtensionFunctionInfo",
       open},
      {GetExtensionEvents, "extensions", "extension_count_ptr", "jvmtiExtensionEventInfo", open},
      {GetSystemProperties, "property_ptr", "count_ptr", "char*", open},
      {Event::ClassFileLoadHook, "class_data", "class_data_len", "unsigned char", ordered},
      {Event::CompiledMethodLoad, "map", "map_length", "jvmtiAddrLocationMap", open}};
  return table;
}

void edit_list(Call& call, std::string_view parameter, const Edit& edit) {
  const ListInfo& list = *std::ranges::find_if(all_lists(), [&](const ListInfo& each) {
    return each.subject == call.subject() && each.name == parameter;
  });
  const auto storage = !call.subject().is_function() ? Storage::read_only
                       : parameter == "frame_buffer" || parameter == "results"
                           ? Storage::agents_buffer
                           : Storage::allocated;
  void* data = storage == Storage::allocated ? call.in<void*>(parameter) : call.address(parameter);
  if (data != nullptr) {
    edit_in_memory(call, *static_cast<jint*>(value_address(call, list.count)),
                   *static_cast<char**>(data), size_of(list.element_type), storage, edit);
  }
}

void edit_list(Call& call, void* record, const StructField& field, const Edit& edit) {
  char* bytes = static_cast<char*>(record);
  edit_in_memory(call, *reinterpret_cast<jint*>(bytes + field.count_offset),
                 *reinterpret_cast<char**>(bytes + field.offset), size_of(field.type),
                 Storage::allocated, edit);
}

void reverse_elements(Call& /*call*/, Elements& elements) { std::ranges::reverse(elements); }

}  // namespace cts::faults
