package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

/** A diamond of interfaces above three classes, with each kind of field at each level. */
final class Hierarchy implements Scenario {
  interface Top {
    int TOP_NUMBER = 1;
    Object TOP = label("top", new Object());
  }

  interface Left extends Top {
    Object LEFT = label("left", new Object());
    long LEFT_NUMBER = 2;
  }

  interface Right extends Top {
    Object RIGHT = label("right", new Object());
  }

  static class Base implements Left {
    static Object shared = label("base's", new Object());
    private final Object hidden;
    static short count = 3;
    byte number = 4;

    Base(Object hidden) {
      this.hidden = hidden;
    }
  }

  static class Middle extends Base {
    Middle(Object hidden) {
      super(hidden);
    }
  }

  static final class Derived extends Middle implements Right, Left {
    double number = 5;
    Object unset;
    static Object unsetStatic;
    final Object hidden = label("own", new Object());
    static char letter = 'd';
    private static Object shared = label("derived's", new Object());

    Derived(Object hidden) {
      super(hidden);
    }
  }

  @Override
  public void run() {
    Class<?>[] types = {
      Top.class, Left.class, Right.class, Base.class, Middle.class, Derived.class
    };
    for (Class<?> type : types) {
      label(type.getName().substring("heap.Hierarchy$".length()), type);
    }
    Object[] objects = {
      label("base", new Base(label("plain", new Object()))),
      label("derived", new Derived(label("inherited", new Object()))),
      Top.TOP,
      Left.LEFT,
      Right.RIGHT
    };
    Agent.call("walk", (Object) label("start", objects));
  }
}
