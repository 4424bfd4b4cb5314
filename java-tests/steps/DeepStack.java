package steps;

import cts.Scenario;

final class DeepStack implements Scenario {
  @Override
  public void run() {
    for (int round = 0; round < 5; round++) {
      Invoker.recurse(2000);
    }
  }
}
