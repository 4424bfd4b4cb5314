package metadata;

import cts.Agent;
import cts.Scenario;

final class Asking implements Scenario {
  @Override
  public void run() {
    Agent.call("ask");
  }
}
