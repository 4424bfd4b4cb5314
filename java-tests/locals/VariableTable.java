package locals;

import cts.Agent;
import cts.Scenario;
import java.util.List;

final class VariableTable implements Scenario {
  static final class Declarations<T> {
    Declarations(T item) {}

    static void primitives(boolean z, byte b, char c, short s, int i, long j, float f, double d) {}

    <U> void references(int[][] grid, List<? extends T> items, String plain, U[] array) {}
  }

  @Override
  public void run() {
    Class<?> type = new Declarations<>(this).getClass();
    Agent.call("table", type, "<init>");
    Agent.call("table", type, "primitives");
    Agent.call("table", type, "references");
  }
}
