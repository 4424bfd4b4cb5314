package methods;

import cts.Agent;
import cts.Scenario;

final class EmptyUpcall implements Scenario {
  static void empty() {}

  @Override
  public void run() {
    Agent.call("call");
  }
}
