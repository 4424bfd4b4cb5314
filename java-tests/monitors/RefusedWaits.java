package monitors;

import cts.Agent;
import cts.Scenario;

final class RefusedWaits implements Scenario {
  private final Object lock = Agent.name("lock", new Object());

  private void tryToWait(long millis) {
    try {
      lock.wait(millis);
    } catch (InterruptedException | RuntimeException refusal) {
      Agent.say("threw", refusal);
    }
  }

  @Override
  public void run() {
    tryToWait(5);
    synchronized (lock) {
      Thread.currentThread().interrupt();
      tryToWait(6);
    }
  }
}
