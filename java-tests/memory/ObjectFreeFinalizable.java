package memory;

import cts.Agent;
import cts.Scenario;

final class ObjectFreeFinalizable implements Scenario {
  private static volatile Object revived;

  static final class Phoenix {
    @Override
    @SuppressWarnings({"deprecation", "removal"})
    protected void finalize() {
      revived = this;
    }
  }

  private static void allocate() {
    Agent.call("tag", new Phoenix(), 1L);
    Agent.call("tag", new Object(), 2L);
  }

  @Override
  public void run() {
    allocate();
    while (revived == null) {
      Heap.collect();
      Thread.yield();
    }
    Agent.call("await", "once it is revived", 1);
    Agent.call("tag of", revived);
  }
}
