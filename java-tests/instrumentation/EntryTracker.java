package instrumentation;

import cts.Agent;
import cts.Scenario;

final class EntryTracker implements Scenario {
  @Override
  public void run() {
    Agent.say("twice", Tracked.twice(Tracked.seed));
    Agent.say("depth", new Tracked().depth(1));
    try {
      Tracked.fail();
    } catch (IllegalStateException failure) {
      Agent.say("caught", failure);
    }
  }
}
