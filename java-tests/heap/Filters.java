package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

final class Filters implements Scenario {
  @Override
  public void run() {
    Object[] specimens = {
      label("node", new Node(0x5eed_0001)),
      label("array", new short[7101]),
      label("string", new String(new char[7201])),
      new Node(0x5eed_0002),
      new short[7102],
      new String(new char[7202])
    };
    // Every filter hides a step of the way to the specimens.
    Node start = label("start", new Node()).link(new Node().link(specimens, null), null);
    Agent.call("walk", start);
    label("Node", Node.class);
    label("short[]", short[].class);
    label("String", String.class);
    Agent.call("walk", start);
  }
}
