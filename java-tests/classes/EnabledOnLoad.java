package classes;

import cts.Agent;
import cts.Scenario;

final class EnabledOnLoad implements Scenario {
  @Override
  public void run() {
    Agent.call("history", "main class", cts.Main.class);
    Agent.call("history", "scenario", EnabledOnLoad.class);
  }
}
