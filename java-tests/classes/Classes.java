package classes;

import cts.Loader;
import cts.Versions;
import java.lang.reflect.Array;

/** Reaches the test's classes by name, so that nothing loads them early. */
final class Classes {
  private Classes() {}

  static Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName("classes.".concat(name), false, Classes.class.getClassLoader());
  }

  static Class<?> initialize(String name) throws ClassNotFoundException {
    return Class.forName("classes.".concat(name));
  }

  /** Returns what the attempt threw, or null. */
  static Throwable tryToInitialize(String name) {
    try {
      initialize(name);
      return null;
    } catch (ClassNotFoundException | LinkageError failure) {
      return failure;
    }
  }

  /** Defines Kind$Plain with another five bytes in place of "Plain". */
  static Class<?> definePlainAs(String fiveBytes, Loader loader) {
    byte[] plain = Loader.classFile("classes.Kind$Plain");
    return loader.define(null, Versions.edited(plain, "Plain", fiveBytes));
  }

  static Class<?> arrayOf(Class<?> component) {
    return Array.newInstance(component, 0).getClass();
  }
}
