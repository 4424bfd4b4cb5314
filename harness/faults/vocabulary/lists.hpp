// The lists that the VM hands to an agent, and how to edit one.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "faults/vocabulary/values.hpp"

namespace cts::faults {

enum class ListKind : std::uint8_t {
  ordered,
  unordered,
  /// Unordered, and with elements of the VM's own that no test can know.
  open,
  /// Ordered, and as long as another parameter says.
  parallel,
};

struct ListInfo {
  Subject subject;
  std::string_view name;
  std::string_view count;
  std::string_view element_type;
  ListKind kind;
};

std::span<const ListInfo> all_lists();

/// The bytes of each element.
using Elements = std::vector<std::string>;
using Edit = std::function<void(Call&, Elements&)>;

/// Edits a list parameter. A buffer of the agent's does not grow.
void edit_list(Call& call, std::string_view parameter, const Edit& edit);
/// Edits a list inside a struct.
void edit_list(Call& call, void* record, const StructField& field, const Edit& edit);

template <typename T>
T& element_as(std::string& element) {
  return *reinterpret_cast<T*>(element.data());
}

void reverse_elements(Call& call, Elements& elements);

}  // namespace cts::faults
