package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

final class UnreachableObjects implements Scenario {
  @Override
  public void run() {
    label("Node", Node.class);
    Agent.call("walk", new Node[0], Node.class);
  }
}
