#include "search.hpp"

CTS_TEST(system_search_invalid,
         "In the live phase, the system loader is given nothing but an existing JAR file",
         spec("AddToSystemClassLoaderSearch"), recommended(), expected("invalid_search"),
         program("FruitlessSearch")) {
  offer_invalid_segments(test, &Jvmti::AddToSystemClassLoaderSearch);
}
