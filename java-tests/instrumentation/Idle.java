package instrumentation;

import cts.Scenario;

/** For a test that the agent carries out alone. */
final class Idle implements Scenario {
  @Override
  public void run() {}
}
