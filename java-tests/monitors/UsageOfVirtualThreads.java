package monitors;

import cts.Activity;
import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class UsageOfVirtualThreads implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Object lock = new Object();
    Busy virtual = Crowd.await(Origin.VIRTUAL, "virtual", lock);
    Agent.call("waiting", "a virtual waiter", lock);
    Busy platform = Crowd.await(Origin.PLATFORM, "platform", lock);
    Agent.call("waiting", "and a platform one", lock);
    virtual.finish();
    platform.finish();
    synchronized (lock) {
      Crowd.enter(Origin.VIRTUAL, "virtual", lock);
      Agent.call("entering", "a virtual contender", lock);
      Crowd.enter(Origin.PLATFORM, "platform", lock);
      Agent.call("entering", "and a platform one", lock);
    }
    Owner owner = new Owner(Activity.RUNNING);
    owner.start(Origin.VIRTUAL, "virtual");
    Agent.call("owner", "a virtual owner", owner.outer);
    owner.finish();
  }
}
