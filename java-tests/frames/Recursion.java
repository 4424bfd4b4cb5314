package frames;

import cts.Agent;
import cts.Scenario;

/** A stack deeper than the limits that VMs put on the traces of exceptions. */
final class Recursion implements Scenario {
  static void descend(int remaining) {
    if (remaining > 1) {
      descend(remaining - 1);
    } else {
      // A virtual thread comes back from this with most of its frames still in the heap.
      Thread.yield();
      Agent.call("bottom");
    }
  }

  @Override
  public void run() {
    descend(1100);
    Agent.call("top");
  }
}
