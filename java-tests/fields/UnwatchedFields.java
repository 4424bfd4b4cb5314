package fields;

import cts.Agent;
import cts.Loader;
import cts.Scenario;

final class UnwatchedFields implements Scenario {
  /** Public, because its copy in another loader is in another runtime package. */
  public static final class Cell implements Runnable, Cloneable {
    int before;
    int watched;
    int after;
    int[] elements = new int[1];

    @Override
    public void run() {
      before++;
      watched++;
      after++;
    }

    Object copy() throws CloneNotSupportedException {
      return clone();
    }
  }

  /** Has the layout and the names of Cell. */
  static final class Twin {
    int before;
    int watched;
    int after;
  }

  private final Cell cell = Agent.name("cell", new Cell());
  private final Runnable namesake =
      (Runnable) new Loader().define(Cell.class.getName()).getConstructor().newInstance();

  UnwatchedFields() throws ReflectiveOperationException {}

  @Override
  public void run() throws CloneNotSupportedException {
    cell.run();
    Agent.say("fields of other classes");
    new Twin().watched++;
    namesake.run();
    Counter.named("counter").incrementNatively();
    Agent.say("a copy");
    cell.copy();
    Agent.say("an element");
    cell.elements[0]++;
  }
}
