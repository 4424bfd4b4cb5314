package monitors;

import cts.Agent;
import cts.Gate;
import cts.Worker;

/** A thread that enters a raw monitor twice and waits on it once. */
final class RawWaiter extends Worker {
  private final RawMonitor monitor;
  private final long millis;
  private final Gate entered = new Gate();
  private volatile boolean isAwake;

  private RawWaiter(String name, RawMonitor monitor, long millis) {
    super(name);
    this.monitor = monitor;
    this.millis = millis;
  }

  /** Returns once the thread has let go of the monitor. */
  static RawWaiter start(String name, RawMonitor monitor, long millis) {
    RawWaiter waiter = new RawWaiter(name, monitor, millis);
    waiter.start();
    waiter.entered.await();
    monitor.enter();
    monitor.exit();
    return waiter;
  }

  static int countAwake(RawWaiter... waiters) {
    int awake = 0;
    for (RawWaiter waiter : waiters) {
      awake += waiter.isAwake ? 1 : 0;
    }
    return awake;
  }

  @Override
  public void run() {
    monitor.enter();
    monitor.enter();
    entered.open();
    monitor.await(millis);
    isAwake = true;
    Agent.say("awake with", monitor.exitFully(), "entries");
  }
}
