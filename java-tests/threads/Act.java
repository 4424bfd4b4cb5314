package threads;

import cts.Agent;
import cts.Scenario;

/** For a test that is all native. */
final class Act implements Scenario {
  @Override
  public void run() {
    Agent.call("act");
  }
}
