#include "variables.hpp"

CTS_TEST(set_subtypes, "SetLocalObject accepts any object that Java could assign to the variable",
         spec("SetLocalObject")) {
  serve_variables(Vantage::current_thread(test));
}

CTS_TEST(set_wrong_class,
         "SetLocalObject refuses an object that Java could not assign to the variable",
         spec("SetLocalObject"), recommended()) {
  serve_variables(Vantage::current_thread(test));
}

CTS_TEST(set_namesake,
         "SetLocalObject refuses an object whose class has the right name but another loader",
         spec("SetLocalObject"), recommended()) {
  serve_variables(Vantage::current_thread(test));
}
