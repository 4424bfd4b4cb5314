package heap;

import cts.Agent;
import cts.Scenario;

final class ThreeObjects implements Scenario {
  @Override
  public void run() {
    Agent.call(
        "use",
        Agent.name("a", new Object()),
        Agent.name("b", new int[1]),
        Agent.name("c", Node.class));
  }
}
