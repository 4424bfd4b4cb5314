package memory;

import cts.Agent;
import cts.Scenario;

final class Collecting implements Scenario {
  @Override
  public void run() {
    Heap.churn(40_000);
    Agent.call("caused", "a full heap");
    Heap.collect();
    Agent.call("caused", "ForceGarbageCollection");
    System.gc();
    Agent.call("caused", "System.gc");
    Heap.collect();
    Agent.call("caused", "a second ForceGarbageCollection");
  }
}
