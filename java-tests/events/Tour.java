package events;

import cts.Agent;
import cts.Scenario;

final class Tour implements Scenario {
  private final Error error = Agent.name("error", new Error());

  @Override
  public void run() {
    Sites.leaf();
    Sites.copy();
    Sites.recover(error);
  }
}
