package steps;

import cts.Scenario;

final class LocalAfterLocal implements Scenario {
  @Override
  public void run() {
    Pairs.integers(1, 2, 3, 4, 5);
    Pairs.otherLocals(1, 2, 3, null);
  }
}
