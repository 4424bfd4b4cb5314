package steps;

import cts.Scenario;

final class FieldAfterThis implements Scenario {
  private final Adder adder = new Adder();

  @Override
  public void run() {
    adder.work(1, 2);
  }
}
