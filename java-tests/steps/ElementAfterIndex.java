package steps;

import cts.Scenario;

final class ElementAfterIndex implements Scenario {
  @Override
  public void run() {
    Pairs.elements(0);
  }
}
