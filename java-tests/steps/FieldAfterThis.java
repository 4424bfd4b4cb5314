package steps;

import cts.Scenario;

final class FieldAfterThis implements Scenario {
  private final Pairs pairs = new Pairs();

  @Override
  public void run() {
    pairs.work(1, 2);
    pairs.fields();
  }
}
