package instrumentation;

import cts.Agent;
import cts.Scenario;

final class EntryCounts implements Scenario {
  private static int countEntries(Tracked tracked) {
    Tracker.entries = 0;
    for (int round = 0; round < 5_000; round++) {
      tracked.depth(2);
    }
    return Tracker.entries;
  }

  @Override
  public void run() {
    Tracker.silent = true;
    Tracked tracked = new Tracked();
    Agent.say("tracked without events", countEntries(tracked));
    Agent.call("count events");
    Agent.say("tracked with events", countEntries(tracked));
  }
}
