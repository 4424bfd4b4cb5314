package monitors;

import cts.Agent;
import cts.Scenario;
import cts.Worker;
import java.util.concurrent.locks.LockSupport;

final class NoContention implements Scenario {
  private final Object lock = Agent.name("lock", new Object());

  private void useAlone() {
    synchronized (lock) {
      synchronized (lock) {
        lock.notify();
        lock.notifyAll();
      }
      Jni.enter(lock);
      Jni.exit(lock);
      LockSupport.parkNanos(lock, 1000);
    }
    Agent.say("used alone");
  }

  @Override
  public void run() {
    useAlone();
    Contest.prepare(lock);
    useAlone();
    useAlone();
    new Worker("successor") {
      @Override
      public void run() {
        useAlone();
      }
    }.start().join();
  }
}
