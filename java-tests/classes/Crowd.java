package classes;

import cts.Loader;
import cts.Versions;

/** Defines any number of classes on demand: Kind$10000, Kind$10001 and so on. */
final class Crowd extends Loader {
  private final byte[] plain = classFile("classes.Kind$Plain");

  Class<?>[] members(int count) throws ClassNotFoundException {
    Class<?>[] members = new Class<?>[count];
    for (int index = 0; index < count; index++) {
      String name = "classes.Kind$".concat(Integer.toString(10_000 + index));
      members[index] = Class.forName(name, true, this);
    }
    return members;
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    if (!name.startsWith("classes.")) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    String number = name.substring(name.indexOf('$') + 1);
    return loaded != null ? loaded : define(name, Versions.edited(plain, "Plain", number));
  }
}
