#include "search.hpp"

CTS_TEST(
    system_search_on_load,
    "The system loader searches the folders and JAR files added in Agent_OnLoad, last and in order",
    spec("AddToSystemClassLoaderSearch"), program("Search")) {
  add_segments(&Jvmti::AddToSystemClassLoaderSearch, SegmentKind::folder);
}
