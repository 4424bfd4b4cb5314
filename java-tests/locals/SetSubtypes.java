package locals;

import cts.Agent;
import cts.Scenario;
import java.util.ArrayList;
import java.util.RandomAccess;

final class SetSubtypes implements Scenario {
  static void classes(Object object, Throwable parent, RandomAccess direct, Iterable<?> inherited) {
    Object list = new ArrayList<Object>();
    Agent.call("write", 0, "object", new int[0], "parent", new IllegalStateException());
    Agent.call("write", 0, "direct", list, "inherited", list);
    Agent.say("Java sees", object, parent, direct, inherited);
  }

  static void arrays(Object[] objects, Number[] numbers, Object[] rows, Cloneable cloneable) {
    Agent.call("write", 0, "objects", new String[0], "numbers", new Long[0]);
    Agent.call("write", 0, "rows", new int[0][], "cloneable", new byte[0]);
    Agent.say("Java sees", objects, numbers, rows, cloneable);
  }

  static void interfaceArrays(CharSequence[] texts, Iterable<?>[][] grid, Cloneable[] rows) {
    Agent.call("write", 0, "texts", new String[0], "grid", new ArrayList<?>[0][]);
    Agent.call("write", 0, "rows", new int[0][]);
    Agent.say("Java sees", texts, grid, rows);
  }

  @Override
  public void run() {
    classes(null, null, null, null);
    arrays(null, null, null, null);
    interfaceArrays(null, null, null);
  }
}
