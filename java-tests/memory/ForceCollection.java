package memory;

import cts.Agent;
import cts.Scenario;

final class ForceCollection implements Scenario {
  private static final String[] NAMES = {"young", "cycle", "large", "old"};

  private Object old;

  private void allocate() {
    Agent.name("young", new Object());
    Object[] cycle = Agent.name("cycle", new Object[1]);
    cycle[0] = new Object[] {cycle};
    Agent.name("large", new byte[4 << 20]);
    old = Agent.name("old", new Object());
  }

  @Override
  public void run() {
    allocate();
    Heap.collect();
    for (String name : NAMES) {
      Agent.call("is freed", name);
    }
    old = null;
    Heap.collect();
    Agent.call("is freed", "old");
  }
}
