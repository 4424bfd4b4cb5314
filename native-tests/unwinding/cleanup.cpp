#include "unwinding.hpp"

CTS_TEST(pop_cleanup,
         "PopFrame releases the frame's monitors and no other lock, runs no finally block and "
         "undoes nothing",
         spec("PopFrame"), program("Cleanup"), also_virtual()) {
  serve_unwinding(Vantage::suspended_thread(test), popping);
}

CTS_TEST(return_cleanup,
         "A forced return releases the frame's monitors and no other lock, and runs no finally "
         "block",
         spec("ForceEarlyReturn"), program("Cleanup"), also_virtual()) {
  serve_unwinding(Vantage::suspended_thread(test), returning);
}
