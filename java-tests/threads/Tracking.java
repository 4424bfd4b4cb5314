package threads;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import cts.Threads;
import java.util.ArrayList;
import java.util.List;

final class Tracking implements Scenario {
  @Override
  public void run() throws InterruptedException {
    List<Busy> tracked = new ArrayList<>();
    for (Origin origin : Origin.ofPlatformThreads()) {
      Busy busy = new Busy(Activity.PARKED).start(origin, origin.name());
      busy.thread().setName(Threads.ownName("renamed"));
      tracked.add(busy);
    }
    // Locking an object may displace the header that holds its hash code.
    synchronized (tracked.get(0).thread()) {
      Agent.call("review");
    }
    for (Busy busy : tracked) {
      busy.finish();
    }
    Agent.call("review", tracked);
  }
}
