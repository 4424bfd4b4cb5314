package classes;

import cts.Loader;
import java.lang.invoke.MethodHandles;

final class Hidden {
  private Hidden() {}

  /** A hidden and initialized copy of one of the test's classes. */
  static Class<?> define(String name) throws IllegalAccessException {
    byte[] classFile = Loader.classFile("classes.".concat(name));
    return MethodHandles.lookup().defineHiddenClass(classFile, true).lookupClass();
  }
}
