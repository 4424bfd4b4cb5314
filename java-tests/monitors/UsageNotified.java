package monitors;

import cts.Agent;
import cts.Busy;
import cts.Origin;
import cts.Scenario;

final class UsageNotified implements Scenario {
  private final Object lock = new Object();

  private void ask(String heading) {
    Agent.call("entering", heading, lock);
    Agent.call("waiting", heading, lock);
  }

  @Override
  public void run() throws InterruptedException {
    Busy first = Crowd.await(Origin.PLATFORM, "waiter", lock);
    Busy second = Crowd.await(Origin.PLATFORM, "waiter", lock);
    ask("free");
    synchronized (lock) {
      Crowd.enter(Origin.PLATFORM, "contender", lock);
      ask("contended");
      lock.notify();
      ask("one is notified");
      lock.notifyAll();
      ask("both are notified");
    }
    first.finish();
    second.finish();
  }
}
