package methods;

import cts.Scenario;

final class ManyReturnValues implements Scenario {
  static long inBothHalves(int value) {
    return value * 0x1_0000_0001L;
  }

  @Override
  public void run() {
    for (int value = 0; value < 70_000; value++) {
      inBothHalves(value);
    }
  }
}
