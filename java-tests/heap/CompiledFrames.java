package heap;

import static heap.Tags.label;

import cts.Agent;
import cts.Scenario;

final class CompiledFrames implements Scenario {
  /** Walks the heap in some of the calls. The agent chooses, so that the method has no branch. */
  private static native void look(int call);

  private static int holdBriefly(int call) {
    Node node = new Node(call + 1);
    look(call);
    return node.weight;
  }

  @Override
  public void run() {
    label("Node", Node.class);
    for (int call = 0; call <= 200_000; call++) {
      holdBriefly(call);
    }
    Agent.call("walk");
  }
}
