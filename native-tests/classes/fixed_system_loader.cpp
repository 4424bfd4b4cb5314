#include "search.hpp"

CTS_TEST(fixed_system_loader,
         "A system loader without appendToClassPathForInstrumentation is CLASS_LOADER_UNSUPPORTED",
         spec("AddToSystemClassLoaderSearch"), program("FruitlessSearch"),
         option("-Djava.system.class.loader=classes.SystemLoaders$Fixed")) {
  offer_segment_to_system_loader(test);
}
