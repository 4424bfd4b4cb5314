#include "search.hpp"

CTS_TEST(boot_search_on_load,
         "The bootstrap loader searches the folders and JAR files added in Agent_OnLoad, last and "
         "in order",
         spec("AddToBootstrapClassLoaderSearch"), program("Search")) {
  add_segments(&Jvmti::AddToBootstrapClassLoaderSearch, SegmentKind::folder);
}
