package monitors;

import cts.Agent;
import cts.Origin;
import cts.Scenario;

final class Waits implements Scenario {
  enum End {
    NOTIFY,
    NOTIFY_ALL,
    INTERRUPT
  }

  private static void await(Object lock, long millis, End end) throws InterruptedException {
    Thread waiter = Thread.currentThread();
    synchronized (lock) {
      Origin.PLATFORM.start(
          "waker",
          new Scenario() {
            @Override
            public void run() {
              synchronized (lock) {
                if (end == End.NOTIFY) {
                  lock.notify();
                } else if (end == End.NOTIFY_ALL) {
                  lock.notifyAll();
                } else {
                  waiter.interrupt();
                }
              }
            }
          });
      try {
        lock.wait(millis);
        Agent.say("returned");
      } catch (InterruptedException interrupted) {
        Agent.say("interrupted");
      }
    }
  }

  @Override
  public void run() throws InterruptedException {
    Object lock = Agent.name("lock", new Object());
    await(lock, 0, End.NOTIFY);
    await(lock, 0x12_3456_789aL, End.NOTIFY);
    await(lock, Long.MAX_VALUE, End.NOTIFY_ALL);
    await(lock, 0, End.INTERRUPT);
    await(lock, 3_000_000_000L, End.INTERRUPT);
    await(Agent.name("a class", Waits.class), 0, End.NOTIFY_ALL);
    await(Agent.name("an array", new long[1]), 0, End.NOTIFY);
    synchronized (lock) {
      lock.wait(1);
      await(lock, 0, End.NOTIFY);
      lock.wait(2, 0);
    }
  }
}
