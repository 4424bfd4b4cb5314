package fields;

import cts.Scenario;

final class Marking implements Scenario {
  @Override
  public void run() {
    Counter.mark();
  }
}
