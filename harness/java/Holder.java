package cts;

/** A platform thread that owns a monitor until it is told to let go. */
public final class Holder implements Scenario {
  private final Gate holding = new Gate();
  private final Gate mayRelease = new Gate();
  private final Object lock;
  private final boolean notifies;
  private Thread thread;

  private Holder(Object lock, boolean notifies) {
    this.lock = lock;
    this.notifies = notifies;
  }

  public static Holder take(Object lock) {
    return new Holder(lock, false).start();
  }

  /** Also notifies one of the monitor's waiters, which then cannot go on. */
  public static Holder takeAndNotify(Object lock) {
    return new Holder(lock, true).start();
  }

  public void release() throws InterruptedException {
    mayRelease.open();
    thread.join();
  }

  @Override
  public void run() {
    synchronized (lock) {
      if (notifies) {
        lock.notify();
      }
      holding.open();
      mayRelease.await();
    }
  }

  private Holder start() {
    thread = Origin.PLATFORM.start("holder", this);
    holding.await();
    return this;
  }
}
