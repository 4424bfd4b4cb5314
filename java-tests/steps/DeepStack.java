package steps;

import cts.Scenario;

final class DeepStack implements Scenario {
  @Override
  public void run() {
    Invoker.recurse(2000);
  }
}
