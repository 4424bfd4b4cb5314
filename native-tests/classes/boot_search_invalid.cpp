#include "search.hpp"

CTS_TEST(boot_search_invalid,
         "In the live phase, the bootstrap loader is given nothing but an existing JAR file",
         spec("AddToBootstrapClassLoaderSearch"), recommended(), expected("invalid_search"),
         program("FruitlessSearch")) {
  offer_invalid_segments(test, &Jvmti::AddToBootstrapClassLoaderSearch);
}
