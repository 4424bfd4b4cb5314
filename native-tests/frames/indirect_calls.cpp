#include "stacks.hpp"

CTS_TEST(indirect_calls,
         "The stack functions agree on frames that an initializer, reflection, a handle or a "
         "lambda led to",
         spec("stack")) {
  say_stacks(Vantage::current_thread(test));
}
