package codemaps;

import cts.Agent;
import cts.Scenario;

final class Branches implements Scenario, Stop {
  private static final RuntimeException FAILURE = new IllegalStateException();

  static void byStatic(String liveSlots) {
    Agent.call("stop", liveSlots);
  }

  void byVirtual(String liveSlots) {
    Agent.call("stop", liveSlots);
  }

  @Override
  public void byInterface(String liveSlots) {
    Agent.call("stop", liveSlots);
  }

  static void mayThrow(String liveSlots, boolean fails) {
    Agent.call("stop", liveSlots);
    if (fails) {
      throw FAILURE;
    }
  }

  @Override
  public void run() {
    Forks.walk(this, false);
    Forks.walk(this, true);
  }
}
