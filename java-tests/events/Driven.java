package events;

import cts.Agent;
import cts.Scenario;

/** Leaves to the agent when the methods of Sites run. */
final class Driven implements Scenario {
  private final Tour tour = new Tour();

  @Override
  public void run() {
    Agent.call("drive", tour);
  }
}
