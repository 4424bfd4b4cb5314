package classes;

import cts.Agent;
import cts.Scenario;

final class InterfaceModifiers implements Scenario {
  @Override
  public void run() {
    Agent.call("ask", Scenario.class);
    Agent.call("ask", Deprecated.class);
  }
}
