package monitors;

import cts.Activity;
import cts.Busy;
import cts.Origin;
import cts.Scenario;
import cts.Threads;

/** Starts a thread, and returns once it is blocked at a monitor or waits on it. */
final class Crowd {
  private Crowd() {}

  /** Another thread must own the monitor. */
  static Thread enter(Origin origin, String name, Object lock) {
    Thread thread =
        origin.start(
            name,
            new Scenario() {
              @Override
              public void run() {
                synchronized (lock) {
                  lock.notifyAll();
                }
              }
            });
    Threads.awaitState(thread, Thread.State.BLOCKED);
    return thread;
  }

  static Busy await(Origin origin, String name, Object lock) {
    return new Busy(Activity.WAITING, lock).start(origin, name);
  }
}
