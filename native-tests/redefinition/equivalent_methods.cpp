#include "obsolescence.hpp"

CTS_TEST(equivalent_methods,
         "A method is obsolete if an operand or a constant of any kind differs, and not if only "
         "indices do",
         spec("obsoleteMethods"), spec("IsMethodObsolete"), spec("RedefineClasses"),
         library("asm.jar")) {
  compare_frames_across_changes(test, Installer(test, Way::redefine));
  test.at("release", [](Call& call) { call.answer(jdk()); });
}
