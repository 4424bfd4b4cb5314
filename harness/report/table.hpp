#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/text.hpp"

namespace cts {

/// Rows of plain text, of which the first holds the headings.
using Table = std::vector<Strings>;

std::string format_text_table(const Table& table);
std::string format_markdown_table(Table table);
/// For cells that are Markdown already.
std::string format_markup_table(const Table& table);
/// Text that Markdown shows as it is, on one line.
std::string markdown_text(std::string_view text);

}  // namespace cts
