package monitors;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import java.util.ArrayList;
import java.util.List;

final class UsageEntering implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Object lock = new Object();
    List<Thread> crowd = new ArrayList<>();
    Busy elsewhere = new Busy(Activity.BLOCKED).start(Origin.PLATFORM, "elsewhere");
    synchronized (lock) {
      Agent.call("entering", "none", lock);
      for (Origin origin : Origin.ofPlatformThreads()) {
        crowd.add(Crowd.enter(origin, origin.name(), lock));
        Agent.call("entering", "one more", lock);
      }
      Agent.call("waiting", "all three", lock);
    }
    for (Thread thread : crowd) {
      thread.join();
    }
    Agent.call("entering", "afterwards", lock);
    elsewhere.finish();
  }
}
