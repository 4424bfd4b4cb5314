#include "facts.hpp"
#include "members.hpp"

CTS_TEST(line_numbers,
         "GetLineNumberTable gives every entry, however far its line and location jump",
         spec("GetLineNumberTable"), library("asm.jar")) {
  test.require(Capability::get_line_numbers);
  for_each_method(test, [](jmethodID method) {
    say(method, answer_or_error([method] { return lines_of(method); }));
  });
}
