#pragma once

#include <pugixml.hpp>
#include <string>

#include "support/text.hpp"

namespace cts {

/// A node of a page. All text goes in as text, never as markup.
class HtmlElement {
 public:
  explicit HtmlElement(pugi::xml_node node) : node_(node) {}

  /// Returns the new child.
  HtmlElement add(const char* tag, const std::string& text = "") {
    return HtmlElement(node_.append_child(tag)).add_text(text);
  }

  HtmlElement add_text(const std::string& text) {
    if (!text.empty()) {
      node_.append_child(pugi::node_pcdata).set_value(printable(text).c_str());
    }
    return *this;
  }

  HtmlElement set(const char* attribute, const std::string& value) {
    node_.append_attribute(attribute) = printable(value).c_str();
    return *this;
  }

 private:
  pugi::xml_node node_;
};

}  // namespace cts
