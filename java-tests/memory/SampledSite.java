package memory;

import cts.Agent;
import cts.Scenario;

final class SampledSite implements Scenario {
  private static void allocateInstance() {
    Heap.sink = new Idle();
  }

  private static void allocateArray() {
    Heap.sink = new Idle[2];
  }

  @Override
  public void run() {
    Sampling.settle();
    for (int call = 0; call < 12_000; call++) {
      allocateInstance();
      allocateArray();
    }
  }
}
