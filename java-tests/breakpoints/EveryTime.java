package breakpoints;

import cts.Scenario;

final class EveryTime implements Scenario {
  @Override
  public void run() {
    Code.countDown(3);
    Code.recurse(3);
  }
}
