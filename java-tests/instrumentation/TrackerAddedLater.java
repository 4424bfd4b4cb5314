package instrumentation;

import cts.Agent;
import cts.Scenario;

final class TrackerAddedLater implements Scenario {
  @Override
  public void run() {
    Tracked tracked = new Tracked();
    for (String step : new String[] {"add", "add", "remove"}) {
      Agent.call(step, Tracked.class);
      Agent.say("after", step, tracked.depth(0));
    }
  }
}
