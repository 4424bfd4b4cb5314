package monitors;

import cts.Agent;
import cts.Scenario;

final class OwnedInEvents implements Scenario {
  private final Object lock = Agent.name("lock", new Object());

  private void block() throws InterruptedException {
    synchronized (lock) {
      lock.wait(1);
    }
  }

  @Override
  public void run() throws InterruptedException {
    synchronized (Agent.name("outer", new Object())) {
      Contest.prepare(lock);
      block();
    }
  }
}
