package methods;

import cts.Agent;
import cts.Scenario;

final class StackOverflow implements Scenario {
  @Override
  public void run() {
    try {
      DeepRecursion.descend(Integer.MAX_VALUE, 1);
    } catch (StackOverflowError expected) {
      Agent.call("compare");
    }
  }
}
