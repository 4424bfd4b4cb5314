package metadata;

import cts.Agent;
import cts.Loader;

final class Classes {
  private Classes() {}

  static void compareLibrary(Class<?>... types) {
    if (ClassLoader.getSystemResource("java/lang/Object.class") == null) {
      Agent.unsupported("class files for the class library");
    }
    compare(types);
  }

  /** Has the agent compare each class with its class file. */
  static void compare(Class<?>... types) {
    for (Class<?> type : types) {
      Agent.call("compare", Loader.initialize(type), Loader.classFile(type.getName()));
    }
  }
}
