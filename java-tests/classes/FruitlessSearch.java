package classes;

import cts.Agent;
import cts.Scenario;

final class FruitlessSearch implements Scenario {
  @Override
  public void run() {
    Agent.call("add");
    Search.look("extra.First");
  }
}
