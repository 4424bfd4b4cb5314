package monitors;

import cts.Gate;
import cts.Origin;
import cts.Scenario;
import cts.Threads;

/** Has another thread own a monitor until the current thread is blocked on it. */
final class Contest implements Scenario {
  private final Thread contender = Thread.currentThread();
  private final Gate owned = new Gate();
  private final Object lock;
  private volatile boolean isEntering;

  private Contest(Object lock) {
    this.lock = lock;
  }

  /** The next monitor that the current thread enters must be this one. */
  static void prepare(Object lock) {
    Contest contest = new Contest(lock);
    Origin.PLATFORM.start("owner", contest);
    contest.owned.await();
    contest.isEntering = true;
  }

  @Override
  public void run() {
    synchronized (lock) {
      owned.open();
      while (!isEntering) {
        Thread.yield();
      }
      Threads.awaitState(contender, Thread.State.BLOCKED);
    }
  }
}
