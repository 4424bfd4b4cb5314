package monitors;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class UsageWaiting implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Object lock = new Object();
    Busy elsewhere = Crowd.await(Origin.PLATFORM, "elsewhere", new Object());
    Busy first = Crowd.await(Origin.PLATFORM, "first", lock);
    Agent.call("waiting", "one", lock);
    Busy timed = new Busy(Activity.TIMED_WAITING, lock).start(Origin.PLATFORM, "timed");
    Busy attached = Crowd.await(Origin.ATTACHED, "attached", lock);
    Agent.call("waiting", "three", lock);
    Agent.call("owner", "three", lock);
    synchronized (lock) {
      Agent.call("waiting", "owned", lock);
      Agent.call("owner", "owned", lock);
    }
    timed.thread().interrupt();
    timed.thread().join();
    Agent.call("waiting", "one has left", lock);
    first.finish();
    attached.finish();
    Agent.call("waiting", "all have left", lock);
    elsewhere.finish();
  }
}
