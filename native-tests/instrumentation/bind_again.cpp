#include "bound.hpp"

CTS_TEST(bind_again,
         "RegisterNatives sends NativeMethodBind also for the function that is bound already",
         spec("NativeMethodBind")) {
  trace_bindings(test);
  offer_registration(test, "Bound");
}
