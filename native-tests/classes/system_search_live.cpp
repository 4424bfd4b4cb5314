#include "search.hpp"

CTS_TEST(system_search_live,
         "The system loader searches the JAR files added in the live phase, last and in order",
         spec("AddToSystemClassLoaderSearch"), program("LiveSearch")) {
  test.at("add", [] { add_segments(&Jvmti::AddToSystemClassLoaderSearch, SegmentKind::jar); });
}
