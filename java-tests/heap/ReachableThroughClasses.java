package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Loader;
import cts.Scenario;
import java.lang.reflect.Array;

final class ReachableThroughClasses implements Scenario {
  public static final class Plugin {}

  private static final ClassValue<Object> VALUES =
      new ClassValue<Object>() {
        @Override
        protected Object computeValue(Class<?> type) {
          return label("a class value", new Object());
        }
      };

  static Object instance;
  static Object array;

  private static Class<?> loadPlugin(String loaderLabel) {
    return label(loaderLabel, new Loader()).define("heap.ReachableThroughClasses$Plugin");
  }

  private static void build() throws ReflectiveOperationException {
    instance = loadPlugin("an instance's loader").getConstructor().newInstance();
    array = Array.newInstance(loadPlugin("an array's loader"), 0);
    VALUES.get(ReachableThroughClasses.class);
  }

  @Override
  public void run() throws ReflectiveOperationException {
    build();
    Agent.call("walk");
  }
}
