package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

final class LongChain implements Scenario {
  private Node start;

  private static Node chain(int length) {
    Node head = null;
    for (int link = 0; link < length; link++) {
      head = new Node(link).link(head, null);
    }
    return head;
  }

  @Override
  public void run() {
    label("Node", Node.class);
    start = label("start", new Node()).link(chain(70_000), null);
    Agent.call("walk");
  }
}
