package monitors;

import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import cts.Threads;

final class UsageInterrupted implements Scenario {
  @Override
  public void run() throws InterruptedException {
    Object lock = new Object();
    Busy waiter = Crowd.await(Origin.PLATFORM, "waiter", lock);
    synchronized (lock) {
      waiter.thread().interrupt();
      Threads.awaitState(waiter.thread(), Thread.State.BLOCKED);
      Agent.call("entering", "interrupted", lock);
      Agent.call("waiting", "interrupted", lock);
    }
    waiter.finish();
  }
}
