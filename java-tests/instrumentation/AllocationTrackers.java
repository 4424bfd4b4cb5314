package instrumentation;

import cts.Scenario;

final class AllocationTrackers implements Scenario {
  @Override
  public void run() {
    Allocating.nested();
    Allocating.primitiveArrays();
    Allocating.references();
    Allocating.matrix();
  }
}
