package monitors;

import cts.Agent;
import cts.EventSource;

final class Source extends EventSource {
  private final Object lock = Agent.name("lock", new Object());

  @Override
  protected void provoke() {
    Contest.prepare(lock);
    synchronized (lock) {
      try {
        lock.wait(1);
      } catch (InterruptedException interrupted) {
        throw new IllegalStateException(interrupted);
      }
    }
  }
}
