package fields;

import cts.Scenario;
import java.lang.reflect.Method;

final class CodeKinds implements Scenario {
  interface Marker {
    default void inDefault() {
      Counter.shared |= 1;
    }

    static void inStatic() {
      Counter.shared |= 1;
    }
  }

  static final class Initialized implements Marker {
    {
      Counter.shared |= 1;
    }

    synchronized void inSynchronized() {
      Counter.shared |= 1;
    }
  }

  private final Method mark = Counter.class.getDeclaredMethod("mark");

  CodeKinds() throws NoSuchMethodException {}

  private static void inRecursion(int depth) {
    Counter.shared |= 1;
    if (depth > 0) {
      inRecursion(depth - 1);
    }
  }

  @Override
  public void run() throws ReflectiveOperationException {
    Initialized object = new Initialized();
    object.inSynchronized();
    object.inDefault();
    Marker.inStatic();
    inRecursion(1);
    mark.invoke(null);
    Early.inHandler();
    Early.inSubroutine();
    new Early();
  }
}
