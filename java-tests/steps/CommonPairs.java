package steps;

import cts.Scenario;

final class CommonPairs implements Scenario {
  @Override
  public void run() {
    Pairs.idioms(1, new int[1]);
  }
}
