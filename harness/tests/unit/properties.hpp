// Random choices for RapidCheck's properties.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <cstdlib>
#include <string>

#include "support/text.hpp"

namespace cts {

/// Every run tries the same cases, unless RC_PARAMS asks for others.
inline const int default_parameters = setenv("RC_PARAMS", "seed=1 max_success=300", 0);

inline std::size_t any_below(std::size_t limit) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, limit));
}

inline std::string any_of(const Strings& choices) { return choices.at(any_below(choices.size())); }

inline Strings some_of(const Strings& choices, std::size_t most) {
  Strings chosen(any_below(most + 1));
  std::ranges::generate(chosen, [&] { return any_of(choices); });
  return chosen;
}

/// Pieces that are special to one format or another.
inline std::string any_awkward_text() {
  return join(
      some_of({"a",  " ", "\n",         "\r",       "\t",   "\"",   "'",    "'''",
               "\\", "#", "[",          "]",        "{",    "}",    "=",    ",",
               "..", "@", "9999999999", "\xc3\xa9", "\xff", "\xc3", "\x1b", std::string(1, '\0')},
              6),
      "");
}

}  // namespace cts
