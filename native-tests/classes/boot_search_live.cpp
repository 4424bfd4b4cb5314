#include "search.hpp"

CTS_TEST(boot_search_live,
         "The bootstrap loader searches the JAR files added in the live phase, last and in order",
         spec("AddToBootstrapClassLoaderSearch"), program("LiveSearch")) {
  test.at("add", [] { add_segments(&Jvmti::AddToBootstrapClassLoaderSearch, SegmentKind::jar); });
}
