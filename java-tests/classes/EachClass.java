package classes;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.lang.annotation.RetentionPolicy;

/** Hands over classes of every sort, under the names that each_class.hpp lists. */
final class EachClass implements Scenario {
  private static final Class<?>[] TOP_LEVEL = {
    Object.class, Number.class, Void.class, Runnable.class, Comparable.class, Deprecated.class,
    RetentionPolicy.class, EachClass.class
  };
  private static final Class<?>[] PRIMITIVES = {
    boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class,
    double.class, void.class
  };

  EachClass() {
    Agent.name("system", ClassLoader.getSystemClassLoader());
  }

  @Override
  public void run() throws ClassNotFoundException {
    for (Class<?> type : TOP_LEVEL) {
      Agent.call(type.isInterface() ? "interface" : "class", type);
    }
    for (String name : new String[] {"Plain", "Generic", "Annotation", "Private", "Protected"}) {
      Agent.call("nested", Classes.load("Kind$".concat(name)));
    }
    Class<?> copy = Agent.name("custom", new Loader()).define("classes.Announcing");
    Agent.call("class", copy);
    for (Class<?> type : PRIMITIVES) {
      Agent.call("primitive", type);
      if (type != void.class) {
        Agent.call("array", Classes.arrayOf(type));
      }
    }
    Class<?>[] components = {
      int[][].class, String.class, Runnable.class, EachClass.class, EachClass[].class, copy
    };
    for (Class<?> component : components) {
      Agent.call("array", Classes.arrayOf(component));
    }
  }
}
