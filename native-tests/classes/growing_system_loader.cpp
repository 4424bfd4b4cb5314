#include "search.hpp"

CTS_TEST(growing_system_loader,
         "A segment goes to the system loader's appendToClassPathForInstrumentation, which may be "
         "private",
         spec("AddToSystemClassLoaderSearch"), program("FruitlessSearch"),
         option("-Djava.system.class.loader=classes.SystemLoaders$Growing")) {
  offer_segment_to_system_loader(test);
}
